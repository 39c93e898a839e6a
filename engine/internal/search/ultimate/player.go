// Package ultimate plays Ultimate by Monte Carlo tree search on bitboards,
// carrying proven results up the tree.
package ultimate

import "github.com/ninesquares/ninesquares/engine/internal/search/move"

// batch is how many playouts run between two looks at the clock.
const batch = 32

// budget returns how many playouts a level spends on a move. Easy's only put a figure on it.
func budget(level move.Level) int {
	return batch * [...]int{move.Easy: 4, move.Medium: 1, move.Hard: 32, move.Expert: 6250}[level]
}

// A Player chooses moves. It keeps its memory from one query to the next, but
// nothing that it learned, so no answer depends on an earlier one. The zero value is ready.
type Player struct{ tree tree }

// Choose returns a move in a game of Ultimate.
func (p *Player) Choose(q move.Query) move.Choice {
	t := &p.tree
	if t.tables == nil {
		t.tables, t.nodes = newTables(), make([]node, 0, poolSize)
	}
	random := q.Random()
	t.plant(t.replay(q.Game.Moves()), random.Uint64())

	// The order of the moves breaks ties between them.
	root := t.root()
	moves := t.childrenOf(root)
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if q.Level == move.Easy {
		// The search is left only to say what the move is worth.
		*root = node{first: root.first + uint32(t.glance(&t.start, moves, random)), children: 1}
		t.revise(root)
	}

	playouts := 0
	for {
		t.grow()
		playouts++
		if root.proof != unproven || playouts%batch == 0 && q.Spent(playouts, budget(q.Level)) {
			best := t.best(root)
			return move.Choice{Square: best.cell.square(), Chance: best.chance(), Nodes: playouts}
		}
	}
}
