package tictactoe

import (
	"bytes"
	"hash/fnv"
	"strconv"
)

// ID is the same for two positions of a variant that are the same to the side to move, turned or
// mirrored, whatever moves led there. IDs are stored, so it can never change.
func (p Position) ID() string {
	// A square is 0 if it is closed and 1 if it may be played; a mark adds whose it is and, where marks vanish, its age.
	size, squares := p.variant.size, make([]byte, p.variant.Squares())
	for square := range Square(len(squares)) {
		switch {
		case p.At(square) == p.Turn():
			squares[square] = 2
		case p.At(square) != Empty:
			squares[square] = 3
		case p.Allows(square):
			squares[square] = 1
		}
	}
	for age := range min(2*p.variant.MarksKept(), p.ply) {
		squares[p.recent[age]] += byte(4 * age)
	}
	least := squares
	for turn := range 8 {
		// Mirroring along the diagonal and from left to right, in turns, goes through all eight.
		next := make([]byte, len(squares))
		for i := range next {
			if next[i] = squares[i%size*size+i/size]; turn%2 == 1 {
				next[i] = squares[i/size*size+size-1-i%size]
			}
		}
		if squares = next; bytes.Compare(next, least) < 0 {
			least = next
		}
	}
	hash := fnv.New64a()
	hash.Write(append(least, p.variant.id...))
	return strconv.FormatUint(hash.Sum64()>>16^hash.Sum64()&0xffff, 36)
}
