package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/advice"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// coachLine draws what the coach says, which may be nothing.
func (s *Screen) coachLine() app.UI {
	if l := s.Coach.Sideline(); l != nil {
		return advice.SidelineLine(advice.SidelineWords(l), l)
	}
	p, hint := s.Match.Position().Position, s.Match.Hints.Shown()
	var text string
	switch s.Match.Hints.State() {
	case match.Hinting:
		text = advice.Hint(hint, p)
	case match.Searching:
		text = words.Say("advice.looking")
	}
	return advice.Line(text, hint, p)
}

// toggleHint first puts away any remark, which would hide the coach's words.
func (s *Screen) toggleHint() {
	s.Frame.Host.Remark("")
	s.Match.Hints.Toggle()
}

// whyHint offers what follows the hint. Until that is on show, the switch for the outcomes stands beside it.
func (s *Screen) whyHint() app.UI {
	l := s.Coach.Sideline()
	why := &ui.Button{ID: "why", Label: words.Say("button.why"), Switch: true, Single: true, On: l != nil, OnPress: s.Match.Hints.ToggleWhy}
	if l == nil {
		return app.Div().Class("why").Body(why, s.outcomesSwitch())
	}
	previous, next := advice.StepButtons(ui.IconOnly, false, l.Shown == len(l.Moves), s.Coach.Step)
	return app.Div().Class("why").Body(why, previous, next)
}

// outcomesSwitch is nil where the coach does not know what comes of each square.
func (s *Screen) outcomesSwitch() app.UI {
	if game := s.Match.Position(); !game.Variant().Solved() || game.Over() {
		return nil
	}
	return &ui.Toggle{Label: words.Say("settings.outcomes"), On: s.Frame.Settings.Outcomes.On, OnChange: s.Match.Hints.ToggleOutcomes}
}
