package five

// run returns the best move that the budget allows, and its score.
func (s *search) run() (square, int) {
	if wins := s.wins(s.turn); wins.any() {
		return wins.first(), s.winIn(1)
	}
	switch blocks := s.wins(s.turn ^ 1); {
	case blocks.rest().any():
		return blocks.first(), -s.winIn(2)
	case blocks.any():
		s.budget /= 4 // The move is forced, so the search is for the score alone.
	}
	root := node{moves: s.candidates()}
	root.fours, _ = s.threats(s.turn)
	root.stance = stanceOf(int(s.estimate().score), root.moves != s.empty)

	best, score := s.shortestFours(root.moves, s.foursBudget())
	if score == 0 {
		best, score = s.deepen(&root)
	}
	if score > proven {
		return s.fasterWin(&root, best, score)
	}
	return best, score
}

// foursBudget limits the search for a run of fours, since unlinked ones can be combined in countless ways.
func (s *search) foursBudget() int {
	if s.query.Nodes > 0 {
		return min(budget/64, s.query.Nodes/8)
	}
	return budget / 64
}

// deepen is iterative deepening: it searches one ply further on each pass.
func (s *search) deepen(root *node) (square, int) {
	l := &s.lists[s.ply]
	if s.list(l, root.moves, root.stance); l.count == 0 {
		return root.moves.first(), 0 // No window is left.
	}
	best, _ := l.next()
	latest := int(s.estimate().score)
	earlier, free := latest, !s.wins(s.turn^1).any()
	for depth := 1; ; depth++ {
		if free { // An attack cannot start while there is a four to block.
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
		case score < -proven, depth >= 2*(squares-s.ply):
			return at, score
		}
		best, earlier, latest = at, latest, score
	}
}

// fasterWin looks for a faster win than the one proven, with a part of the budget.
func (s *search) fasterWin(root *node, best square, score int) (square, int) {
	s.budget = min(s.budget, s.nodes+s.budget/4)
	for depth := 1; depth <= s.winIn(4)-score && !s.stopped; depth++ {
		if at, faster := s.searchMoves(root, noSquare, depth*onePly, score, won); faster > score {
			best, score = at, faster
		}
	}
	return best, score
}
