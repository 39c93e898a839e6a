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
	// exploration weighs a move's uncertainty against its value.
	exploration = 0.3
	// expandAfter is how many playouts a leaf has before it is expanded.
	expandAfter = 2
)

// A tree is one search. When its pool is full it stops growing, and further
// playouts sharpen the estimates of the nodes it has.
type tree struct {
	*tables
	nodes []node          // the root first; siblings side by side
	path  [maxMoves]*node // a buffer for the path from the root
	start position
	rng   rng
}

// reset clears the tree for a search from a position in play.
func (t *tree) reset(start position, seed uint64) {
	t.nodes, t.start, t.rng = append(t.nodes[:0], node{}), start, rng(seed)
	t.expand(t.root(), &start)
}

func (t *tree) root() *node { return &t.nodes[0] }

func (t *tree) childrenOf(n *node) []node { return t.nodes[n.first:][:n.children] }

// iterate runs one round of selection, expansion, playout and backpropagation.
func (t *tree) iterate() {
	p, n, path := t.start, t.root(), t.path[:0]
	var changed []*node // the ancestors of a node that is expanded
	for n.proof == unproven {
		if n.children > 0 {
			path = append(path, n)
			n = t.selectChild(n)
			t.play(&p, n.cell)
			continue
		}
		if n.visits < expandAfter || len(t.nodes)+maxMoves > cap(t.nodes) {
			break
		}
		t.expand(n, &p)
		changed = path
	}

	result := n.result()
	if n.proof == unproven {
		result = t.playout(&p, &t.rng)
		n.record(result)
	}
	for i := len(path) - 1; i >= 0; i-- {
		result = win - result
		if path[i].hasDrawingReply && n.proof != provenWin && n.value() < drawValue {
			result = draw // The opponent would take the proven draw instead.
		}
		n = path[i]
		n.record(result)
	}
	for i := len(changed) - 1; i >= 0; i-- {
		if !t.backUp(changed[i]) {
			break
		}
	}
}

// selectChild returns the child with the highest upper confidence bound.
func (t *tree) selectChild(n *node) *node {
	// The length in bits stands in for math.Log, which differs between processors.
	weight := int64(math.Sqrt(float64(bits.Len32(n.visits))) * exploration * unit)
	children := t.childrenOf(n)
	// A bound carries its child's index in its low byte, so that one max finds both.
	highest := int64(math.MinInt64)
	for i := range children {
		bound := children[i].value()*unit + weight*int64(children[i].uncertainty)
		highest = max(highest, bound<<8|int64(i))
	}
	return &children[uint8(highest)]
}
