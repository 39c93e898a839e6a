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
		} else if n.visits >= ripe && len(t.nodes)+maxMoves <= cap(t.nodes) {
			t.expand(n, &p)
			changed = path
		} else {
			break
		}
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

// expand gives n a child for every legal move in p, and proves those that end
// the game or let the opponent win it at once.
func (t *tree) expand(n *node, p *position) {
	n.first = uint32(len(t.nodes))
	var untried node
	untried.estimate()
	mine, yours := t.prospects(p)
	for _, board := range t.list(p.next) {
		for _, place := range t.list(p.free(board)) {
			child, after := untried, *p
			child.cell = cell{board, place}
			t.play(&after, child.cell)
			switch {
			case after.lost:
				child.prove(provenWin, 1)
			case after.next == 0:
				child.prove(provenDraw, 1)
			case t.decisive(after.mover(), after.next) != 0:
				child.prove(provenLoss, 2)
			default:
				child.outlook = t.outlook(&after, child.cell, &mine, &yours)
			}
			t.nodes = append(t.nodes, child)
		}
	}
	n.children = uint8(uint32(len(t.nodes)) - n.first)
	t.revise(n)
}

// revise brings n into line with its children, and reports whether that changed it.
// It is proven once a reply wins, or every reply is proven.
func (t *tree) revise(n *node) bool {
	won, open, highest := false, false, score(math.MinInt32)
	children := t.childrenOf(n)
	for i := range children {
		reply := &children[i]
		won, open = won || reply.proof == provenWin, open || reply.proof == unproven
		n.drawable = n.drawable || reply.proof == provenDraw
		highest = max(highest, reply.outlook)
	}
	if won || !open {
		reply := t.best(n)
		n.prove(provenWin+provenLoss-reply.proof, reply.plies+1)
		return true
	}
	was := n.outlook
	n.outlook = -highest
	return n.outlook != was
}

// best returns the child of n to play.
func (t *tree) best(n *node) *node {
	children := t.childrenOf(n)
	best := &children[0]
	for i := range children {
		if children[i].beats(best) {
			best = &children[i]
		}
	}
	return best
}
