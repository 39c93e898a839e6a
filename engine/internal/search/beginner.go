package search

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// beginnersMove plays as a small child does, in any variant. It is taken up with its own marks, and puts the next
// beside them. It sees one in three of its wins, and one in ten of the other side's, and otherwise looks right past them.
func beginnersMove(q move.Query) move.Choice {
	p, random := q.Game.Position, q.Random()
	seesWin, seesThreat := random.IntN(3) == 0, random.IntN(10) == 0
	wins := func(square tictactoe.Square) bool { return p.After(square).Outcome().Winner() == p.Turn() }
	quiet := func(square tictactoe.Square) bool { return !wins(square) && !move.Blocks(p, square) }

	legal := p.Legal()
	random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	choice := move.Choice{Square: legal[0], Chance: 0.5, Nodes: len(legal)}
	for _, appeals := range []func(tictactoe.Square) bool{
		func(square tictactoe.Square) bool { return seesWin && wins(square) },
		func(square tictactoe.Square) bool { return seesThreat && move.Blocks(p, square) },
		func(square tictactoe.Square) bool { return besideOwnMark(p, square) && quiet(square) },
		quiet,
	} {
		if i := slices.IndexFunc(legal, appeals); i >= 0 {
			choice.Square = legal[i]
			break
		}
	}
	return choice
}

// besideOwnMark reports whether a square touches a mark of the side to move or, if that has none yet, any mark.
func besideOwnMark(p tictactoe.Position, square tictactoe.Square) bool {
	size := p.Variant().Size()
	row, column := int(square)/size, int(square)%size
	for r := max(row-1, 0); r <= min(row+1, size-1); r++ {
		for c := max(column-1, 0); c <= min(column+1, size-1); c++ {
			if mark := p.At(tictactoe.Square(r*size + c)); mark == p.Turn() || p.Ply() == 1 && mark != tictactoe.Empty {
				return true
			}
		}
	}
	return false
}
