package five

import "math/bits"

// wins returns the squares on which s would win at once.
func (b *board) wins(s side) (set squareSet) {
	for line := range uint8(lines) {
		set = set.or(b.squaresOf(line, b.reading(line, s).wins))
	}
	return set
}

// threats returns the squares on which s would make a four, and those of them that are forks.
func (b *board) threats(s side) (fours, forks squareSet) {
	for left := b.fourLines[s&1]; left != 0; left &= left - 1 {
		line := uint8(bits.TrailingZeros64(left))
		r := b.reading(line, s)
		here := b.squaresOf(line, r.fours)
		forks = forks.or(fours.and(here)).or(b.squaresOf(line, r.forks))
		fours = fours.or(here)
	}
	return fours, forks
}

// completions returns the squares on which s could win after playing at. One makes the move a four, and more a fork.
func (b *board) completions(s side, at square) (set squareSet) {
	for _, c := range &b.crossings[at] {
		if b.reading(c.line, s).fours>>(c.place%16)&1 != 0 {
			after := b.lineTable.lookUp(b.patterns[c.line%lines] + c.digit<<(s&1))
			set = set.or(b.squaresOf(c.line, after[s&1].wins))
		}
	}
	return set
}

// foursWith returns the squares on the lines through from on which s would make a four.
func (b *board) foursWith(s side, from square) (set squareSet) {
	for _, c := range &b.crossings[from] {
		set = set.or(b.squaresOf(c.line, b.reading(c.line, s).fours))
	}
	return set
}

// builds reports whether a four on a square would also make a three, from which another four could follow.
func (b *board) builds(s side, at square) bool {
	for _, c := range &b.crossings[at] {
		if shape := b.reading(c.line, s).shape(c.place); shape >= crampedThree && shape <= openThree {
			return true
		}
	}
	return false
}

// blocks returns the squares that might stop all of the opponent's forks: each must lose its own square, or
// one of the wins that it would threaten. If no square does, it returns one that stops some, so that there is a move.
func (b *board) blocks(forks squareSet) squareSet {
	set := b.empty
	for ; forks.any(); forks = forks.rest() {
		at := forks.first()
		narrower := set.and(b.completions(b.turn^1, at).or(only(at)))
		if !narrower.any() {
			return only(set.first())
		}
		set = narrower
	}
	return set
}

// candidates returns every move that does not plainly lose, for a mover who has no win in one.
func (b *board) candidates() squareSet {
	if wins := b.wins(b.turn ^ 1); wins.any() {
		return wins
	}
	if _, against := b.threats(b.turn ^ 1); against.any() {
		fours, _ := b.threats(b.turn)
		return b.blocks(against).or(fours)
	}
	return b.empty
}

// allLines has a bit for each line.
const allLines = 1<<lines - 1

// linesThrough returns a bit for each line through a square, or for all if it is noSquare.
func (b *board) linesThrough(at square) (set uint64) {
	if at == noSquare {
		return allLines
	}
	for _, c := range &b.crossings[at] {
		set |= 1 << (c.line % lines)
	}
	return set
}

// threatsAlong returns the squares on which the mover would make a four or a three along one of some lines.
func (b *board) threatsAlong(some uint64) (set squareSet) {
	for ; some != 0; some &= some - 1 {
		line := uint8(bits.TrailingZeros64(some))
		r := b.reading(line, b.turn)
		set = set.or(b.squaresOf(line, r.fours|r.threes))
	}
	return set
}

// directions counts those in which the mover would make at least some shape on a square.
func (b *board) directions(at square, least shape) (count int) {
	for _, c := range &b.crossings[at] {
		if b.reading(c.line, b.turn).shape(c.place) >= least {
			count++
		}
	}
	return count
}
