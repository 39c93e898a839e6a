package ultimate

import "math"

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
