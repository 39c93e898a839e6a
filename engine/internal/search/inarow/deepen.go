package inarow

import "github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"

// run returns the best move that the budget allows, and its score.
func (s *search) run() (board.Square, int) {
	if wins := s.Wins(s.Turn()); wins.Any() {
		return wins.Pop(), s.winIn(1)
	}
	blocks := s.Wins(s.Turn() ^ 1)
	block := blocks.Pop()
	if blocks.Any() {
		return block, -s.winIn(2)
	}
	if block != board.None {
		s.level.budget /= 4 // The move is forced, so the search is for the score alone.
	}
	root := node{moves: s.Candidates(), fours: s.Fours(s.Turn())}
	root.stance = s.estimate().Stance(root.moves != s.Empty())

	best, score := s.shortestFours(root.moves, s.foursBudget())
	if score == 0 {
		best, score = s.deepen(&root, block == board.None)
	}
	if score > proven {
		return s.fasterWin(&root, best, score)
	}
	return best, score
}

// foursBudget limits the search for a run of fours, since unlinked ones can be combined in countless ways.
func (s *search) foursBudget() int {
	const most = 6000
	if s.query.Nodes > 0 {
		return min(most, s.query.Nodes/8)
	}
	return min(most, s.level.budget/8)
}

// deepen is iterative deepening: it searches one ply further on each pass. An attack can start only if there is no four to block.
func (s *search) deepen(root *node, mayAttack bool) (board.Square, int) {
	l := &s.lists[0]
	if s.list(l, root.moves, root.stance); l.count == 0 {
		return root.moves.Pop(), 0 // No window is left.
	}
	best, _ := l.next()
	latest := int(s.estimate().Score)
	earlier := latest
	for depth := 1; ; depth++ {
		if mayAttack {
			if at, score := s.winByThreats(s.effort(depth*onePly, s.nodes, true)); score > 0 {
				return at, score
			}
		}
		at, score := s.searchMoves(root, best, depth*onePly, -won, won)
		switch {
		case score > proven:
			return at, score
		case s.stopped:
			if score > -proven {
				best = at
			}
			// Scores favour the side that moves last (the odd-even effect), so average two passes.
			return best, (earlier + latest) / 2
		case score < -proven, depth >= 2*(s.Size()*s.Size()-s.Ply()):
			return at, score
		}
		best, earlier, latest = at, latest, score
	}
}

// fasterWin looks for a faster win than the one proven, with a part of the budget.
func (s *search) fasterWin(root *node, best board.Square, score int) (board.Square, int) {
	s.level.budget = min(s.level.budget, s.nodes+s.level.budget/4)
	for depth := 1; depth <= s.winIn(4)-score && !s.stopped; depth++ {
		if at, faster := s.searchMoves(root, board.None, depth*onePly, score, won); faster > score {
			best, score = at, faster
		}
	}
	return best, score
}
