package review

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ToggleWhy plays out what follows the move played or the better one, or puts that away.
func (s *Session) ToggleWhy(topic coach.Topic) {
	switch r := s.Shown; {
	case r == nil:
	case s.coach.Topic() == topic:
		s.coach.CloseSideline()
	case topic == coach.PlayedMove:
		s.openSideline(topic, r.Before(), r.Played())
	case topic == coach.BetterMove && r.Better() != nil:
		s.openSideline(topic, r.Before(), r.Better().Square)
	}
}

// settleBy holds the sideline to the review's chance after some move, as the review has seen how the game went on and a
// line has not. If only the review is sure of a win, the line is the moves that followed, for as long as they kept it.
func (s *Session) settleBy(move int, followed []tictactoe.Square) {
	r, l := s.Shown, s.coach.Sideline()
	if l == nil || move <= r.next() {
		return
	}
	chance := r.Verdicts[move-1].Chance
	l.Settle = func(line *analysis.Line) {
		if line.Chance == chance {
			return
		}
		line.Chance, line.Proven = chance, false
		kept := 0
		for chance%100 == 0 && kept < len(followed) && r.Verdicts[move+kept].Chance == chance {
			kept++
		}
		if line.Moves = line.Moves[:min(len(line.Moves), analysis.EstimatedMoves)]; kept > 0 {
			line.Moves = followed[:kept]
		}
	}
}

// Try imagines a move on the board that is on show, and has the coach answer it.
func (s *Session) Try(square tictactoe.Square) {
	if s.Shown == nil {
		return
	}
	l := s.coach.Sideline()
	if l == nil {
		l = &coach.Sideline{From: s.Shown.Board()}
	}
	if l.After(l.Shown).Allows(square) {
		s.openSideline(coach.Idea, l.From, append(slices.Clip(l.Moves[:l.Shown]), square)...)
	}
}

// openSideline holds a line to the review wherever that has judged its position: after a move of the game, or after the better one.
func (s *Session) openSideline(topic coach.Topic, from tictactoe.Game, given ...tictactoe.Square) {
	r := s.Shown
	r.steered = true
	s.coach.OpenSideline(topic, from, given...)
	moves, played := append(from.Moves(), given...), r.Game.Moves()
	switch last := len(moves) - 1; {
	case last >= len(played) || !slices.Equal(moves[:last], played[:last]):
	case moves[last] == played[last]:
		s.settleBy(last+1, played[last+1:])
	case r.Verdicts[last].Grade != analysis.Good && moves[last] == r.Verdicts[last].Best.Square:
		s.settleBy(last, nil)
	}
}
