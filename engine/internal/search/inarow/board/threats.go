package board

import "math/bits"

// addPlaces adds the squares at some places on a line to a set.
func (b *Board) addPlaces(set *Set, line uint8, places uint16) {
	for ; places != 0; places &= places - 1 {
		set.Add(b.firstSquare(line, places))
	}
}

func (b *Board) firstSquare(line uint8, places uint16) Square {
	return b.squareAt[line%lineCount][bits.TrailingZeros16(places)%16]
}

// Wins returns the squares on which a side would win at once.
func (b *Board) Wins(s Side) (set Set) {
	for line := range uint8(lineCount) {
		b.addPlaces(&set, line, b.info(line, s).mask(wins))
	}
	return set
}

// WinsThrough is Wins along the lines through one square.
func (b *Board) WinsThrough(s Side, from Square) (set Set) {
	for _, c := range &b.crossings[from] {
		b.addPlaces(&set, c.line, b.info(c.line, s).mask(wins))
	}
	return set
}

// Fours returns the squares on which a side would make a four.
func (b *Board) Fours(s Side) (set Set) {
	for half, left := range &b.fourLines[s&1] {
		for ; left != 0; left &= left - 1 {
			line := uint8(64*half + bits.TrailingZeros64(left))
			b.addPlaces(&set, line, b.info(line, s).mask(fours))
		}
	}
	return set
}

// FoursThrough is Fours along the lines through one square.
func (b *Board) FoursThrough(s Side, from Square) (set Set) {
	for _, c := range &b.crossings[from] {
		b.addPlaces(&set, c.line, b.info(c.line, s).mask(fours))
	}
	return set
}

// Threats returns the squares on which a side would make a four or a three.
func (b *Board) Threats(s Side) (set Set) {
	for line := range uint8(lineCount) {
		info := b.info(line, s)
		b.addPlaces(&set, line, info.mask(fours)|info.mask(threes))
	}
	return set
}

// ThreatsThrough is Threats along the lines through one square.
func (b *Board) ThreatsThrough(s Side, from Square) (set Set) {
	for _, c := range &b.crossings[from] {
		info := b.info(c.line, s)
		b.addPlaces(&set, c.line, info.mask(fours)|info.mask(threes))
	}
	return set
}

// Preparations returns the squares on which a side would make any kind of three, or more. No other move can bring it a fork.
func (b *Board) Preparations(s Side) (set Set) {
	const high, low = 0x8888_8888_8888_8888, 0x7777_7777_7777_7777 // CrampedThree is 9: the high bit of four, and any other.
	for line := range uint8(lineCount) {
		shapes := b.info(line, s).shapes
		for found := shapes & (shapes&low + low) & high; found != 0; found &= found - 1 {
			set.Add(b.squareAt[line][bits.TrailingZeros64(found)/4%16])
		}
	}
	return set
}

// Forks returns the squares on which a side that has no win in one would threaten two.
func (b *Board) Forks(s Side) (set Set) {
	var seen Set
	for half, left := range &b.fourLines[s&1] {
		for ; left != 0; left &= left - 1 {
			line := uint8(64*half + bits.TrailingZeros64(left))
			info := b.info(line, s)
			b.addPlaces(&set, line, info.mask(forks))
			for places := info.mask(fours); places != 0; places &= places - 1 {
				at := b.firstSquare(line, places)
				set[at/64] |= seen[at/64] & (1 << (at % 64))
				seen.Add(at)
			}
		}
	}
	return set
}

// CanFork reports whether a side that has no win in one has a fork.
func (b *Board) CanFork(s Side) bool {
	if b.fourLines[s&1][0]|b.fourLines[s&1][1] == 0 {
		return false
	}
	set := b.Forks(s)
	return set.Any()
}

// Completions returns up to two squares on which a side that has no win in one would have one after playing at.
// One makes the move a four, and two a fork. Any that is missing is None.
func (b *Board) Completions(s Side, at Square) (first, second Square) {
	first = None
	for _, c := range &b.crossings[at] {
		l, place := &b.lines[c.line%lineCount], uint(c.place%16)
		if l.info[s&1].mask(fours)>>place&1 == 0 {
			continue
		}
		start, end := stretchAround(l.obstacles[s&1], place)
		after := b.stretch(l.obstacles[^s&1]|1<<place, start, end)
		for places := after.mask(wins); places != 0; places &= places - 1 {
			if first != None {
				return first, b.firstSquare(c.line, places)
			}
			first = b.firstSquare(c.line, places)
		}
	}
	return first, None
}

// Blocks returns the squares that might stop all of the opponent's forks, of which there must be one: each has to lose its
// own square, or a win that it would threaten. If no square does, it returns one that stops some, so that there is a move.
func (b *Board) Blocks() Set {
	set, forks := b.empty, b.Forks(b.Turn()^1)
	for at := forks.Pop(); at != None; at = forks.Pop() {
		first, second := b.Completions(b.Turn()^1, at)
		stops := Only(at)
		stops.Add(first)
		stops.Add(second)
		if stops = stops.And(set); !stops.Any() {
			return Only(set.Pop())
		}
		set = stops
	}
	return set
}

// Candidates returns every move that does not plainly lose, for a mover who has no win in one.
func (b *Board) Candidates() Set {
	if blocks := b.Wins(b.Turn() ^ 1); blocks.Any() {
		return blocks
	}
	if b.CanFork(b.Turn() ^ 1) {
		return b.Blocks().Or(b.Fours(b.Turn()))
	}
	return b.empty
}
