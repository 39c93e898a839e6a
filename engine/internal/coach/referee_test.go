package coach

import (
	"math"
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A plain is a 3×3 game under rules written out afresh, so that the coach is
// judged by code that shares nothing with it, the solver or the engine's rules.
type plain struct {
	variant string
	// marks starts with the count squares that have a mark, oldest first. The last is the previous mover's.
	marks [10]uint8
	count int
	ply   int
	// solved has every position of the variant, by its key.
	solved map[int]*node
}

const lastPly = 60

// A node is a position, at whichever ply it comes.
type node struct {
	lineMade bool
	next     []*node
	// scores has, for each ply, the score of the move that leads here.
	scores [lastPly + 1]int8
}

// newPlain returns the start of a variant, having scored every position back from the last ply.
func newPlain(variant string) plain {
	start := plain{variant: variant, solved: map[int]*node{0: {}}}
	var nodes []*node
	for queue := []plain{start}; len(queue) > 0; queue = queue[1:] {
		g := queue[0]
		n := g.solved[g.key()]
		nodes = append(nodes, n)
		for _, square := range g.moves() {
			after := g.play(square)
			if g.solved[after.key()] == nil {
				g.solved[after.key()], queue = &node{lineMade: after.lineMade()}, append(queue, after)
			}
			n.next = append(n.next, g.solved[after.key()])
		}
	}
	for ply := int8(lastPly); ply > 0; ply-- {
		for _, n := range nodes {
			switch {
			case n.lineMade && variant == "misere":
				n.scores[ply] = ply - 100
			case n.lineMade:
				n.scores[ply] = 100 - ply
			case ply < lastPly && len(n.next) > 0:
				n.scores[ply] = -n.best(int(ply))
			}
		}
	}
	return start
}

// best returns the score of the best move at a ply.
func (n *node) best(ply int) int8 {
	best := int8(math.MinInt8)
	for _, after := range n.next {
		best = max(best, after.scores[ply+1])
	}
	return best
}

func (g plain) play(square tictactoe.Square) plain {
	if g.variant == "vanishing" && g.count == 6 {
		g.count = copy(g.marks[:], g.marks[1:g.count])
	}
	g.marks[g.count], g.count, g.ply = uint8(square), g.count+1, g.ply+1
	return g
}

// lineMade reports whether the previous mover has three in a row.
func (g plain) lineMade() bool {
	held := 0
	for i := g.count - 1; i >= 0; i -= 2 {
		held |= 1 << g.marks[i]
	}
	return slices.ContainsFunc([]int{0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}, func(line int) bool { return held&line == line })
}

func (g plain) moves() []tictactoe.Square {
	if g.lineMade() || g.ply == lastPly {
		return nil
	}
	free := make([]tictactoe.Square, 0, 9)
	for square := range tictactoe.Square(9) {
		if !slices.Contains(g.marks[:g.count], uint8(square)) {
			free = append(free, square)
		}
	}
	return free
}

// key tells positions apart: by the order of the marks only where it matters.
func (g plain) key() (key int) {
	for i, square := range g.marks[:g.count] {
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
	return g.solved[g.play(square).key()].scores[g.ply+1]
}

// best returns the score of the best move, in a game that is not over.
func (g plain) best() int8 { return g.solved[g.key()].best(g.ply) }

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
