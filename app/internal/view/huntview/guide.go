package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func legend() app.UI {
	return app.Elem("ul").Class("legend").Body(
		app.Elem("li").Body(app.Span().Class("figure first"), app.Text(words.Say("guide.legendSteps"))),
		app.Elem("li").Body(ui.Art("tree"), app.Text(words.Say("guide.legendBombs"))),
	)
}

// guide is the line of help beside a Clue Hunt: a hint, the result, an offer to a newcomer, or how the hunt stands.
func (s *Screen) guide(view treasure.View) app.UI {
	hint, hinted := s.Hunt.Hint()
	switch {
	case hinted:
		return guidance("hinted", s.explain(hint, &view)...)
	case view.Outcome != treasure.Playing:
		return guidance("result", ui.Coach(s.result(view), ""))
	case view.OutOfReach():
		return guidance("result", ui.Coach(words.Say("guide.outOfReach"), ""))
	case s.Hunt.Flagging():
		return guidance("", ui.Coach(words.Say("guide.flagging"), ""))
	case s.Hunt.Late():
		return guidance("", ui.Coach(words.Say("guide.late"), ""))
	case s.Hunt.Newcomer():
		return guidance("lesson", ui.Coach(words.Say("guide.offer"), ""),
			&ui.Button{ID: "start-tour", Label: words.Say("button.showMe"), OpensBoard: true, OnPress: s.Hunt.StartTour},
			&ui.Button{Label: words.Say("button.noThanks"), Icon: "close", Style: ui.IconOnly, OnPress: s.Hunt.EndTour},
		)
	}
	return guidance("", ui.Coach(words.Sentences(words.Say("guide.par", words.Args{"n": view.Par}), words.Say("guide.tapATree")), ""))
}

func guidance(class string, body ...app.UI) app.UI {
	return app.Div().Class("guide", class).Body(body...)
}
