package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// sidelineWords says what a sideline comes to, and whether that is sure.
func sidelineWords(l *match.Sideline) string {
	leader, chance := leaderOf(l.Chance)
	switch {
	case l.State == match.Asked:
		return words.Say("line.looking")
	case !l.Proven:
		return words.Say("line.estimate", words.Args{"leader": leader, "percent": chance})
	case chance == 50:
		return words.Say("line.drawn")
	}
	return words.Say("line.won", words.Args{"leader": leader, "n": len(l.Moves)})
}

// sidelineMoves reads out the ghosts. Those that are still to appear are read at once, and so only once.
func sidelineMoves(l *match.Sideline) string {
	switch l.State {
	case match.Asked:
		return ""
	case match.Unfolding:
		return ghostWords(l.From.Position, l.Moves)
	}
	return ghostWords(l.From.Position, l.Moves[:l.Shown])
}

func (s *Screen) whyButton(id, label string, topic match.Topic) app.UI {
	coach := &s.Match.Coach
	return &ui.Button{ID: id, Label: label, Switch: true, On: coach.Topic() == topic, OnPress: func() { coach.ToggleWhy(topic) }}
}

// stepButtons go along the sideline, or else through the review.
func (s *Screen) stepButtons(style ui.Style) (previous, next app.UI) {
	coach := &s.Match.Coach
	var first, last bool
	if l := coach.Sideline(); l != nil {
		last = l.Shown == len(l.Moves)
	} else if r := coach.Review(); r != nil {
		first, last = r.Move == 1, r.Move == r.Moves
	}
	return &ui.Button{ID: "previous", Label: words.Say("button.previous"), Icon: "left", Style: style, Disabled: first, OnPress: func() { coach.Step(-1) }},
		&ui.Button{ID: "next", Label: words.Say("button.next"), Icon: "right", Style: style, Disabled: last, OnPress: func() { coach.Step(1) }}
}

// whyHint offers what follows a hint. Until that is on show, other stands beside it.
func (s *Screen) whyHint(other app.UI) app.UI {
	why := s.whyButton("why", words.Say("button.why"), match.BestMove)
	if s.Match.Coach.Sideline() == nil {
		return app.Div().Class("why").Body(why, other)
	}
	previous, next := s.stepButtons(ui.IconOnly)
	return app.Div().Class("why").Body(why, previous, next)
}

// whyVerdict offers what follows the move on show and any better one, or the way back from an idea.
func (s *Screen) whyVerdict() app.UI {
	var other app.UI
	switch coach := &s.Match.Coach; {
	case coach.Topic() == match.Idea:
		other = &ui.Button{ID: "back-to-game", Label: words.Say("button.backToGame"), OnPress: coach.CloseSideline}
	case coach.Review().Better() != nil:
		other = s.whyButton("why-better", words.Say("button.whyBetter"), match.BestMove)
	}
	return app.Div().Class("why").Body(s.whyButton("why", words.Say("button.why"), match.PlayedMove), other)
}
