package ultimate

import "math"

// expand gives n a child for every legal move in p, and proves those that end
// the game or let the opponent win it at once.
func (t *tree) expand(n *node, p *position) {
	n.first = uint32(len(t.nodes))
	var untried node
	untried.estimate()
	mine, yours := t.boardOdds(p)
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
			case t.winningBoards(after.mover(), after.next) != 0:
				child.prove(provenLoss, 2)
			default:
				child.staticEval = t.staticEval(&after, child.cell, &mine, &yours)
			}
			t.nodes = append(t.nodes, child)
		}
	}
	n.children = uint8(uint32(len(t.nodes)) - n.first)
	t.backUp(n)
}

// backUp updates n from its children by minimax, and reports whether n changed.
// A node is proven once a reply wins, or every reply is proven.
func (t *tree) backUp(n *node) bool {
	won, open, highest := false, false, score(math.MinInt32)
	children := t.childrenOf(n)
	for i := range children {
		reply := &children[i]
		won, open = won || reply.proof == provenWin, open || reply.proof == unproven
		n.hasDrawingReply = n.hasDrawingReply || reply.proof == provenDraw
		highest = max(highest, reply.staticEval)
	}
	if won || !open {
		reply := t.best(n)
		n.prove(provenWin+provenLoss-reply.proof, reply.plies+1)
		return true
	}
	was := n.staticEval
	n.staticEval = -highest
	return n.staticEval != was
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
