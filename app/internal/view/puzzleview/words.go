package puzzleview

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *Screen) status() string {
	a := s.Puzzles.Shown
	switch {
	case s.Puzzles.PlayedOut():
		return words.Say("puzzle.playedOut")
	case a.State == puzzle.Making:
		return words.Say("puzzle.title")
	case a.State == puzzle.Solved:
		return words.Say("puzzle.solved")
	}
	return words.Say("puzzle.winIn", words.Args{"n": a.Left()})
}

func (s *Screen) coachWords() string {
	a := s.Puzzles.Shown
	own, returns := s.Puzzles.Own()
	mark, comesBack := names.Mark(a.Start.Turn()), ui.When(returns, words.Say("puzzle.comesBack"))
	switch {
	case a.State == puzzle.Making && s.Puzzles.Failure != nil:
		return words.Say("puzzle.notMade")
	case a.State == puzzle.Making:
		return words.Say("puzzle.making")
	case a.Waiting():
		return words.Say("puzzle.thinking")
	case a.State == puzzle.Refuted && len(a.Line) > 1:
		return words.Say("puzzle.refuted", words.Args{"n": a.Left(), "other": names.Mark(a.Start.Turn().Other())})
	case a.State == puzzle.Refuted:
		return words.Say("puzzle.ended")
	case a.State == puzzle.Revealed:
		return words.Sentences(words.Say("puzzle.revealed", words.Args{"mark": mark}), comesBack)
	case a.Area != nil:
		return words.Say("puzzle.area")
	case s.Puzzles.PlayedOut():
		return words.Sentences(words.Say("puzzle.uncounted"), comesBack)
	case a.State == puzzle.Solved && a.Day != 0:
		days := s.Puzzles.Streak()
		return words.Sentences(words.Say("puzzle.found", words.Args{"n": a.Win}), ui.When(days > 0, words.Say("result.streak", words.Args{"n": days})))
	case a.State == puzzle.Solved && own && !returns:
		return words.Say("puzzle.learnt")
	case a.State == puzzle.Solved:
		return words.Sentences(words.Say("puzzle.found", words.Args{"n": a.Win}), cmp.Or(comesBack, s.progress()))
	case a.Left() < a.Win:
		return words.Say("puzzle.right", words.Args{"n": a.Left()})
	}
	return words.Sentences(ui.When(own, words.Say("puzzle.own")), ui.When(a.Day != 0, board.Sentence(words.Say("puzzle.daily"))), words.Say("puzzle.task", words.Args{"n": a.Win, "mark": mark}))
}

// movesWords reads out the line on show, or else the last move.
func movesWords(a *puzzle.Attempt) string {
	p := a.Game.Position
	square, found := p.Last()
	if a.Waiting() || !found {
		return ""
	}
	if a.Line != nil {
		return position.GhostWords(p, a.Line)
	}
	played := words.Say("match.played", words.Args{"name": names.Mark(p.Turn().Other()), "coordinates": position.Coordinates(p, square)})
	return words.Sentences(played, position.NextMove(p))
}
