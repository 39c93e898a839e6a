// Package ultimate plays Ultimate by Monte Carlo tree search on bitboards,
// with proven results (MCTS-Solver) and a static evaluation backed up by minimax.
//
// A move's static evaluation comes from both sides' odds of each small board, and is
// added to the mean of its playouts. Playouts avoid giving away the game or a free move,
// take and block small boards, and allocate nothing. The tree has a pool of 32 MiB; once
// that is full, playouts go on from the nodes already there.
package ultimate

import "github.com/ninesquares/ninesquares/engine/internal/search/move"

// batch is how many playouts run between two reads of the clock.
const batch = 32

// budget returns how many playouts a level spends on a move. Easy uses its playouts only to score its move.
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
	t.reset(t.replay(q.Game.Moves()), random.Uint64())

	// The order of the moves breaks ties between them.
	root := t.root()
	moves := t.childrenOf(root)
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if q.Level == move.Easy {
		// Leave the root one child, so that the search only scores that move.
		*root = node{first: root.first + uint32(t.greedyMove(&t.start, moves, random)), children: 1}
		t.backUp(root)
	}

	playouts := 0
	for {
		t.iterate()
		playouts++
		if root.proof != unproven || playouts%batch == 0 && q.Spent(playouts, budget(q.Level)) {
			best := t.best(root)
			return move.Choice{Square: best.cell.square(), Chance: best.chance(), Nodes: playouts}
		}
	}
}
