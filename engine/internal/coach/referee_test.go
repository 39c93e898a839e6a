package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A plain is a 3×3 game under rules written out afresh, so that the coach is
// judged by code that shares nothing with it, the solver or the engine's rules.
type plain struct {
	variant string
	// marks holds the squares with a mark, oldest first. The last is the previous mover's.
	marks []tictactoe.Square
	ply   int
	known map[[2]int]int8
}

func (g plain) play(square tictactoe.Square) plain {
	g.marks, g.ply = append(slices.Clip(g.marks), square), g.ply+1
	if g.variant == "vanishing" && len(g.marks) > 6 {
		g.marks = g.marks[1:]
	}
	return g
}

// lineMade reports whether the previous mover has three in a row.
func (g plain) lineMade() bool {
	held := 0
	for i := len(g.marks) - 1; i >= 0; i -= 2 {
		held |= 1 << g.marks[i]
	}
	return slices.ContainsFunc([]int{0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}, func(line int) bool { return held&line == line })
}

func (g plain) moves() []tictactoe.Square {
	if g.lineMade() || g.ply == 60 {
		return nil
	}
	free := make([]tictactoe.Square, 0, 9)
	for square := range tictactoe.Square(9) {
		if !slices.Contains(g.marks, square) {
			free = append(free, square)
		}
	}
	return free
}

// key tells positions apart: by the order of the marks only where it matters.
func (g plain) key() (key int) {
	for i, square := range g.marks {
		if g.variant == "vanishing" {
			key = key*10 + int(square) + 1
		} else {
			key |= 1 << (int(square) + 9*(i%2))
		}
	}
	return key
}

// score is for the side that plays square: 100 less the ply at which it wins, or the negative, or 0.
func (g plain) score(square tictactoe.Square) int8 {
	after := g.play(square)
	switch {
	case after.lineMade() && g.variant == "misere":
		return int8(after.ply - 100)
	case after.lineMade():
		return int8(100 - after.ply)
	}
	key := [2]int{after.key(), after.ply}
	if _, found := g.known[key]; !found {
		g.known[key] = -after.best()
	}
	return g.known[key]
}

func (g plain) best() (best int8) {
	for i, square := range g.moves() {
		if score := g.score(square); i == 0 || score > best {
			best = score
		}
	}
	return best
}

func (g plain) where(test func(tictactoe.Square) bool) []tictactoe.Square {
	return slices.DeleteFunc(g.moves(), func(square tictactoe.Square) bool { return !test(square) })
}

func (g plain) winsAt(square tictactoe.Square) bool {
	return g.variant != "misere" && slices.Contains(g.moves(), square) && g.play(square).lineMade()
}

// threats returns the free squares on which the previous mover would win, given a second move in a row.
func (g plain) threats() []tictactoe.Square {
	const nowhere = 9
	return g.where(g.play(nowhere).winsAt)
}

func (g plain) forksAt(square tictactoe.Square) bool {
	return int(g.score(square)) == 100-(g.ply+3) && len(g.play(square).threats()) >= 2
}
