package ultimate

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

// plainUCT is the textbook search that ours is measured against: UCB1 with
// the constant √2, uniformly random playouts, and the most visited move. It has
// the same board and the same kind of pool, so only the method differs.
type plainUCT struct {
	*tables
	nodes []plainNode
	rng   rng
}

type plainNode struct {
	points          points
	visits          uint32
	first, children uint32
	cell            cell
}

func newPlainUCT() *plainUCT {
	return &plainUCT{tables: newTables(), nodes: make([]plainNode, 0, 4*poolSize)}
}

func (u *plainUCT) choose(q move.Query) move.Choice {
	start := u.replay(q.Game.Moves())
	u.nodes, u.rng = append(u.nodes[:0], plainNode{visits: 1}), rng(q.Random().Uint64())
	playouts := 0
	for ; playouts == 0 || playouts%batch != 0 || !q.Spent(playouts, budget(q.Level)); playouts++ {
		p := start
		u.visit(&u.nodes[0], &p)
	}
	var best plainNode
	for _, child := range u.nodes[1:][:u.nodes[0].children] {
		if child.visits > best.visits {
			best = child
		}
	}
	return move.Choice{Square: best.cell.square(), Nodes: playouts}
}

// visit runs one playout through n, and returns the points of the side that played n.
func (u *plainUCT) visit(n *plainNode, p *position) points {
	if n.visits > 0 && n.children == 0 && len(u.nodes)+maxMoves <= cap(u.nodes) {
		n.first = uint32(len(u.nodes))
		for _, board := range u.list(p.next) {
			for _, place := range u.list(p.free(board)) {
				u.nodes = append(u.nodes, plainNode{cell: cell{board, place}})
				n.children++
			}
		}
	}
	var result points
	if n.children == 0 {
		result = u.randomPlayout(p)
	} else {
		child := u.upperBound(n)
		u.play(p, child.cell)
		result = win - u.visit(child, p)
	}
	n.visits++
	n.points += result
	return result
}

func (u *plainUCT) upperBound(n *plainNode) (best *plainNode) {
	children := u.nodes[n.first:][:n.children]
	if int(n.visits) <= len(children) && children[n.visits-1].visits == 0 {
		return &children[n.visits-1]
	}
	spread, highest := 2*math.Log(float64(n.visits)), -1.0
	for i := range children {
		child := &children[i]
		if child.visits == 0 {
			return child
		}
		share := 1 / float64(child.visits)
		if bound := float64(child.points)*share/float64(win) + math.Sqrt(spread*share); bound > highest {
			best, highest = child, bound
		}
	}
	return best
}

func (u *plainUCT) randomPlayout(p *position) points {
	result := win // if the side that moved last has won
	for p.next != 0 {
		// Redrawing a taken square keeps the choice uniform across boards.
		random := u.rng.next()
		board := u.pick(p.next, random>>48)
		places := all
		if p.next&(p.next-1) == 0 {
			places = p.free(board)
		}
		if place := u.pick(places, random>>32); p.free(board).has(place) {
			u.play(p, cell{board, place})
			result = win - result
		}
	}
	if !p.lost {
		return draw
	}
	return result
}
