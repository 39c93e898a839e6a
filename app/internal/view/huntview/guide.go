package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func legend() app.UI {
	return app.Elem("ul").Class("legend suggestion").Body(
		app.Elem("li").Body(app.Span().Class("second").Text(2), app.Text(words.Say("guide.legendBombs"))),
		app.Elem("li").Body(app.Span().Class("first").Text(6), app.Text(words.Say("guide.legendSteps"))),
	)
}

// guide is what the slot holds: the one thing that matters most just now.
func (s *Screen) guide(view treasure.View) app.UI {
	game := s.Hunt.Game()
	hint, hinted := s.Hunt.Hint()
	date, daily := game.Date()
	say := func(text string) app.UI { return ui.Coach(text, "") }
	switch {
	case hinted:
		return guidance("told", s.explain(hint, &view)...)
	case s.guessOnShow() != nil:
		return s.explainGuess(s.guessOnShow())
	case game.Over() && view.HasClues():
		return guidance("ended", say(words.Sentences(s.achievement(view), board.Sentence(s.figures(view)))), s.resultCard(view))
	case !view.HasClues() && game.ToBeat.Digs != 0:
		return guidance("", s.toBeat(view))
	case !view.HasClues():
		return app.Div().Class("offers ways suggestion").Hidden(view.Digs > 0 && !game.Over()).Body(s.clueHunt(), s.todaysMap())
	case view.OutOfReach():
		return guidance("told", say(words.Say("guide.outOfReach")))
	case s.Hunt.Tool() == hunt.Flags:
		return guidance("", say(words.Say("guide.flagging")))
	case s.Hunt.Tool() == hunt.Pencil:
		return guidance("", say(words.Say("guide.noting")))
	case game.Practice:
		return guidance("", say(words.Say("guide.retry")), s.endRetry())
	case game.ToBeat.Digs != 0:
		return guidance("stacked", say(ui.When(s.Hunt.Late(), words.Say("guide.late"))), s.toBeat(view), legend())
	case daily && date != s.Hunt.Today() && (view.Digs == 0 || s.Hunt.Late()):
		return guidance("", say(ui.When(s.Hunt.Late(), words.Say("guide.late"))), s.todaysMap())
	case s.Hunt.Newcomer():
		return guidance("told suggestion", say(words.Say("guide.offer")),
			&ui.Button{ID: "start-tour", Label: words.Say("button.showMe"), Style: ui.Filled, OpensBoard: true, OnPress: s.Hunt.StartTour},
			&ui.Button{Label: words.Say("button.noThanks"), Icon: "close", Style: ui.IconOnly, OnPress: s.Hunt.EndTour},
		)
	}
	return guidance("stacked suggestion", say(ui.When(view.Digs == 0, words.Say("guide.pressANumber"))), legend())
}

func guidance(class string, body ...app.UI) app.UI {
	return app.Div().Class("guide", class).Body(body...)
}

func (s *Screen) toBeat(view treasure.View) app.UI {
	friend := s.Hunt.Game().ToBeat
	return app.If(friend.Digs != 0, func() app.UI { return app.P().ID("to-beat").Text(s.challenge(view, friend)) })
}

func (s *Screen) endRetry() app.UI {
	return &ui.Button{ID: "end-practice", Label: words.Say("button.endRetry"), OnPress: s.Hunt.EndPractice}
}

func (s *Screen) clueHunt() app.UI {
	return &ui.Button{ID: "clue-hunt", Label: words.Say("button.clueHunt"), Icon: "flag", OpensBoard: true, OnPress: func() { s.Hunt.ChooseMode(treasure.Small) }}
}

func (s *Screen) todaysMap() app.UI {
	return &ui.Button{ID: "daily", Label: words.Say("button.todaysMap"), Icon: "calendar", OpensBoard: true, OnPress: s.openTodaysMap}
}

// openTodaysMap keeps the size of a daily map on show, and otherwise takes Medium.
func (s *Screen) openTodaysMap() {
	if mode := s.Hunt.Game().Mode; mode.Daily() {
		s.Hunt.ChooseMode(mode)
	} else {
		s.Hunt.ChooseMode(treasure.Daily)
	}
}
