package solved

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A symmetry says where each square goes when the board is turned or flipped.
type symmetry [9]uint32

var symmetries = [...]symmetry{
	{0, 1, 2, 3, 4, 5, 6, 7, 8}, {2, 5, 8, 1, 4, 7, 0, 3, 6}, {8, 7, 6, 5, 4, 3, 2, 1, 0}, {6, 3, 0, 7, 4, 1, 8, 5, 2},
	{2, 1, 0, 5, 4, 3, 8, 7, 6}, {8, 5, 2, 7, 4, 1, 6, 3, 0}, {6, 7, 8, 3, 4, 5, 0, 1, 2}, {0, 3, 6, 1, 4, 7, 2, 5, 8},
}

// A state is what decides a position's future, as the side to move sees it. A
// square holds 0 if it is empty, 1 for that side's mark and 2 for the other's;
// or, where marks vanish, how many moves ago it was played.
type state [9]uint8

func stateOf(p *tictactoe.Position) (s state) {
	if kept := p.Variant().MarksKept(); kept > 0 {
		for moves := range min(2*kept, p.Ply()) {
			square, _ := p.Earlier(moves)
			s[square] = uint8(moves + 1)
		}
		return s
	}
	for square := range s {
		mark := p.At(tictactoe.Square(square))
		if p.Turn() == tictactoe.O {
			mark = mark.Other()
		}
		s[square] = uint8(mark)
	}
	return s
}

// key packs a state, three bits a square. All eight rotations and reflections share a key,
// which leaves an eighth of the work.
func (s state) key() uint32 {
	var packed [len(symmetries)]uint32
	for square, held := range s {
		if held != 0 {
			for i := range packed {
				packed[i] |= uint32(held) << (3 * symmetries[i][square] & 31)
			}
		}
	}
	return slices.Min(packed[:])
}
