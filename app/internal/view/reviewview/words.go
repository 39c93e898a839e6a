package reviewview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/review"
	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/analysis"
)

func (s *Screen) title() string {
	r := s.Review.Shown
	switch topic := s.Coach.Topic(); {
	case topic == coach.PlayedMove:
		return words.Say("review.played", words.Args{"move": r.Move})
	case topic == coach.BetterMove:
		return words.Say("review.better", words.Args{"move": r.Move})
	case topic == coach.Idea:
		return words.Say("review.idea")
	case r.Done() && r.Move == r.TurningPoint():
		return words.Say("review.turningPoint", words.Args{"move": r.Move})
	}
	return words.Say("review.move", words.Args{"move": r.Move, "moves": r.Moves})
}

func (s *Screen) coachLine() app.UI {
	if l := s.Coach.Sideline(); l != nil {
		return advice.SidelineLine(s.coachWords(), l)
	}
	r := s.Review.Shown
	return advice.Line(s.coachWords(), r.Better(), r.Game.Position)
}

func (s *Screen) coachWords() string {
	if l := s.Coach.Sideline(); l != nil {
		return advice.SidelineWords(l)
	}
	r := s.Review.Shown
	return words.Sentences(ui.When(r.Hinted(r.Move), words.Say("review.hinted")), verdictWords(r))
}

// verdictWords gives the coach's verdict on the move on show.
func verdictWords(r *review.Review) string {
	verdict, judged := r.Verdict()
	if !judged {
		return words.Say("review.looking")
	}
	exact := r.Game.Variant().Solved()
	switch {
	case verdict.Grade != analysis.Good:
		return advice.Criticism(&verdict, r.Before().Position)
	case r.Done() && r.Move == r.Moves && r.TurningPoint() == 0 && exact:
		return words.Say("verdict.flawless")
	case r.Done() && r.Move == r.Moves && r.TurningPoint() == 0:
		return words.Say("verdict.seemsFlawless")
	}
	return advice.GoodMove(verdict.Chance, exact, r.Game.Rewind(r.Move).Outcome())
}
