package inarow

import "math/bits"

// A squareSet has a bit for each square.
type squareSet [4]uint64

func (s *squareSet) add(at square) { s[at/64] |= 1 << (at % 64) }

func (s *squareSet) has(at square) bool { return s[at/64]>>(at%64)&1 != 0 }

// pop removes and returns the lowest square, or noSquare if there is none.
func (s *squareSet) pop() square {
	for i, word := range s {
		if word != 0 {
			s[i] &= word - 1
			return square(i*64 + bits.TrailingZeros64(word))
		}
	}
	return noSquare
}

// winningSquares returns how many squares would win at once for s, and the most urgent of them.
func (b *board) winningSquares(s side) (best square, count int) {
	best = noSquare
	for at := range square(b.squares) {
		if b.tally[at].wins(s) && !b.taken[at] {
			if count++; count == 1 || b.tally[at].priority(b.turn) > b.tally[best].priority(b.turn) {
				best = at
			}
		}
	}
	return best, count
}

// completions returns up to two squares on which s could win after playing at.
// One makes the move a four, and two a fork. Any that is missing is noSquare.
func (b *board) completions(s side, at square) (first, second square) {
	first = noSquare
	left, wanted := b.tally[at].fours(s), s.only(b.length-2)
	for i := 0; left > 0; i++ {
		if l := &b.lines[b.through[at][i]%maxLines]; l.pattern == wanted {
			if other := l.gaps ^ at; first == noSquare {
				first = other
			} else if other != first {
				return first, other
			}
			left--
		}
	}
	return first, noSquare
}

// fork returns a square on which s would threaten two wins at once, or noSquare.
func (b *board) fork(s side) square {
	if b.lacking(s, 2) < 2 {
		return noSquare
	}
	several := tally(0x1e) << 16 << s.shift()
	for at, h := range b.tally[:b.squares] {
		if h&several != 0 && !b.taken[square(at)] {
			if _, second := b.completions(s, square(at)); second != noSquare {
				return square(at)
			}
		}
	}
	return noSquare
}

// fours returns the squares on which s would make a four.
func (b *board) fours(s side) (set squareSet) {
	if b.lacking(s, 2) == 0 {
		return set
	}
	some := tally(0x1f) << 16 << s.shift()
	for at, h := range b.tally[:b.squares] {
		if h&some != 0 && !b.taken[square(at)] {
			set.add(square(at))
		}
	}
	return set
}

// foursWith returns the squares on which s would make a four that uses its mark on from.
func (b *board) foursWith(s side, from square) (set squareSet) {
	if b.tally[from].fours(s) == 0 {
		return set
	}
	wanted := s.only(b.length - 2)
	for _, index := range b.through[from] {
		if l := &b.lines[index%maxLines]; l.pattern == wanted {
			for _, at := range l.squares[:b.length] {
				if !b.taken[at] {
					set.add(at)
				}
			}
		}
	}
	return set
}

// defences returns every move that might survive the opponent's fork: its own
// square, the two wins that it would threaten, and the mover's fours.
func (b *board) defences(fork square) squareSet {
	set := b.fours(b.turn)
	first, second := b.completions(b.turn^1, fork)
	set.add(fork)
	set.add(first)
	set.add(second)
	return set
}
