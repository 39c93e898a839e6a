package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/internal/search/solved"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Reason is why a move is best.
type Reason int

// The reasons. Where several are true, the first is given.
const (
	// Wins ends the game at once.
	Wins Reason = iota
	// OnlyMove has no alternative.
	OnlyMove
	// Forks threatens to win on two Squares, and no reply stops both.
	Forks
	// Blocks takes a square on which the opponent could win.
	Blocks
	// ForcesWin wins against any defence.
	ForcesWin
	// StopsFork leaves the opponent no fork, where another move would leave one on Squares.
	StopsFork
	// OnlyDraw is the one move that does not lose.
	OnlyDraw
	// HoldsOut loses like every other move, but no sooner than any.
	HoldsOut
	// TakesBoard wins a small board.
	TakesBoard
	// Strongest is for when there is no simple reason.
	Strongest
)

// exactAdvice picks, among the best moves, the one that is easiest to explain.
func (c *Coach) exactAdvice(p tictactoe.Position) Advice {
	prospects := c.Prospects(p)
	best := slices.MaxFunc(prospects, func(a, b Prospect) int { return a.Rank() - b.Rank() }).Value
	var losing []tictactoe.Square
	for _, prospect := range prospects {
		if prospect.Result == solved.Loss {
			losing = append(losing, prospect.Square)
		}
	}
	chosen := Advice{Reason: Strongest + 1}
	// Centre, corners, edges: what a teacher would show first.
	for _, square := range []tictactoe.Square{4, 0, 2, 6, 8, 1, 3, 5, 7} {
		if !slices.Contains(prospects, Prospect{square, best}) {
			continue
		}
		advice := explain(p, square, best.Chance())
		switch {
		case advice.Reason == ForcesWin:
			advice.Moves = best.Plies
		case advice.Reason == Strongest && len(losing) == len(prospects):
			advice.Reason = HoldsOut
		case advice.Reason == Strongest && len(losing) == len(prospects)-1:
			advice.Reason = OnlyDraw
		}
		if advice.Reason < chosen.Reason {
			chosen = advice
		}
	}
	if p.Variant().LineLoses() && best.Result != solved.Loss {
		chosen.Avoid = losing
	}
	return chosen
}

func estimatedAdvice(p tictactoe.Position, choice move.Choice) Advice {
	advice := explain(p, choice.Square, choice.Chance)
	if !p.Variant().Nested() {
		return advice
	}
	after := p.After(choice.Square)
	if board, sent := after.SentTo(); sent {
		advice.SendsTo = &board
	}
	if board, _ := tictactoe.BoardOf(choice.Square); advice.Reason == Strongest && after.BoardOutcome(board).Winner() == p.Turn() {
		advice.Reason = TakesBoard
	}
	return advice
}

// explain finds the first reason that holds for a move with the given chance.
func explain(p tictactoe.Position, square tictactoe.Square, chance float64) Advice {
	advice := Advice{Square: square, Reason: Strongest}
	threats, stopped := fork(p, square), forksStopped(p, square)
	switch {
	case wins(p, square):
		advice.Reason = Wins
	case len(p.Legal()) == 1:
		advice.Reason = OnlyMove
	case threats != nil:
		advice.Reason, advice.Squares = Forks, threats
	case blocks(p, square):
		advice.Reason = Blocks
	case chance == 1:
		advice.Reason = ForcesWin
	case chance > 0 && stopped != nil:
		advice.Reason, advice.Squares = StopsFork, stopped
	}
	return advice
}
