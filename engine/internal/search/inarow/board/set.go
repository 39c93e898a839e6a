package board

import "math/bits"

// A Square is a byte, so that indexing an array of 256 needs no bounds check.
type Square = uint8

// None is off every board.
const None Square = 255

// A Set holds square i in bit i%64 of word i/64.
type Set [4]uint64

// Only returns the set of one square.
func Only(at Square) (s Set) {
	s.Add(at)
	return s
}

// Add puts a square in the set.
func (s *Set) Add(at Square) { s[at/64] |= 1 << (at % 64) }

func (s *Set) flip(at Square) { s[at/64] ^= 1 << (at % 64) }

// Has reports whether a square is in the set.
func (s *Set) Has(at Square) bool { return s[at/64]>>(at%64)&1 != 0 }

// Any reports whether the set has a square.
func (s *Set) Any() bool { return s[0]|s[1]|s[2]|s[3] != 0 }

// Pop removes and returns the lowest square, or None.
func (s *Set) Pop() Square {
	for i, word := range s {
		if word != 0 {
			s[i] &= word - 1
			return Square(64*i + bits.TrailingZeros64(word))
		}
	}
	return None
}

// Or returns the squares that are in either set.
func (s Set) Or(t Set) Set { return Set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }

// And returns the squares that are in both sets.
func (s Set) And(t Set) Set { return Set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }

// Without returns the squares that are not in t.
func (s Set) Without(t Set) Set { return Set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]} }
