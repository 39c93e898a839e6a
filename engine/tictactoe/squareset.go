package tictactoe

import "math/bits"

// A squareSet holds square i in bit i%64 of word i/64.
type squareSet [(MaxSquares + 63) / 64]uint64

// firstSquares returns the set of the squares below n.
func firstSquares(n int) (s squareSet) {
	for i := range s {
		s[i] = 1<<max(n-64*i, 0) - 1
	}
	return s
}

func (s squareSet) has(square Square) bool { return s[square/64]>>(square%64)&1 != 0 }

func (s *squareSet) add(square Square) { s[square/64] |= 1 << (square % 64) }

func (s *squareSet) addAll(other squareSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s squareSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the squares in ascending order.
func (s squareSet) all(yield func(Square) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(Square(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
