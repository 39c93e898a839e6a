package ultimate

import (
	"math"
	"math/bits"
)

const (
	// maxMoves bounds both the moves in a game and the choices in a position.
	maxMoves = 81
	// poolSize nodes take 32 MiB.
	poolSize = 1 << 20
	// exploration weighs a move's doubt against its mean.
	exploration = 0.3
	// ripe is how many playouts a leaf has before it is given children.
	ripe = 2
)

// A tree is one search. When its pool is full it stops growing, and further
// playouts sharpen the estimates of the nodes it has.
type tree struct {
	*tables
	nodes []node          // the root first; siblings side by side
	path  [maxMoves]*node // room for a walk from the root
	start position
	dice  dice
}

// plant clears the tree for a search from a position in play.
func (t *tree) plant(start position, seed uint64) {
	t.nodes, t.start, t.dice = append(t.nodes[:0], node{}), start, dice(seed)
	t.expand(t.root(), &start)
}

func (t *tree) root() *node { return &t.nodes[0] }

func (t *tree) childrenOf(n *node) []node { return t.nodes[n.first:][:n.children] }

// grow walks down to a leaf, plays the game out, and carries the result back up.
func (t *tree) grow() {
	p, n, path := t.start, t.root(), t.path[:0]
	var changed []*node // the ancestors of a node that is given children
	for n.proof == unproven {
		if n.children > 0 {
			path = append(path, n)
			n = t.promising(n)
			t.play(&p, n.cell)
			continue
		}
		if n.visits < ripe || len(t.nodes)+maxMoves > cap(t.nodes) {
			break
		}
		t.expand(n, &p)
		changed = path
	}

	result := n.result()
	if n.proof == unproven {
		result = t.playout(&p, &t.dice)
		n.record(result)
	}
	for i := len(path) - 1; i >= 0; i-- {
		result = win - result
		if path[i].drawable && n.proof != provenWin && n.worth() < drawn {
			result = draw // The reply was tried only in the hope of better.
		}
		n = path[i]
		n.record(result)
	}
	for i := len(changed) - 1; i >= 0; i-- {
		if !t.revise(changed[i]) {
			break
		}
	}
}

// promising returns the child with the highest upper confidence bound.
func (t *tree) promising(n *node) *node {
	// The length in bits stands in for math.Log, which differs between processors.
	curiosity := int64(math.Sqrt(float64(bits.Len32(n.visits))) * exploration * unit)
	children := t.childrenOf(n)
	// A bound carries its child's index in its low byte, so that one max finds both.
	highest := int64(math.MinInt64)
	for i := range children {
		bound := children[i].worth()*unit + curiosity*int64(children[i].doubt)
		highest = max(highest, bound<<8|int64(i))
	}
	return &children[uint8(highest)]
}
