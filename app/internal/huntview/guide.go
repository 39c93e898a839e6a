package huntview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var lessons = [...]string{
	"Dig a path to the treasure, always on a ? beside a tree.",
	"A gold circle counts the steps to the treasure, with no diagonals.",
	"A square badge counts the bombs among the 8 squares around it.",
}

func legend() app.UI {
	return app.Elem("ul").Class("legend").Body(
		app.Elem("li").Body(app.Span().Class("figure first"), app.Text("steps to treasure")),
		app.Elem("li").Body(app.Span().Class("figure second"), app.Text("bombs around")),
	)
}

// guide is the line of help beside a Clue Hunt: a hint, the result, a newcomer's lesson, or how the hunt stands.
func (s *Screen) guide(view treasure.View) app.UI {
	lesson := int(s.Store.Settings.Get().Lessons)
	hint, hinted := s.Trail.Hint()
	switch {
	case hinted:
		return guidance("hinted", ui.Coach(s.explain(hint, view), board.Place(int(hint.Square), view.Size)))
	case view.Outcome != treasure.Playing:
		return guidance("result", ui.Coach(s.result(view), ""))
	case view.OutOfReach():
		return guidance("result", ui.Coach("The treasure is now more steps away than you have guesses. Dig on to see the map.", ""))
	case s.flagging:
		return guidance("", ui.Coach("Press a square to flag it as a bomb. Press Flag again to go back to digging.", ""))
	case lesson < len(lessons):
		return guidance("lesson", ui.Coach(strconv.Itoa(lesson+1)+" of 3: "+lessons[lesson], ""),
			&ui.Button{Label: "Next note", Icon: "right", Style: ui.IconOnly, OnPress: s.learn(lesson + 1)},
			&ui.Button{Label: "Dismiss the notes", Icon: "close", Style: ui.IconOnly, OnPress: s.learn(len(lessons))},
		)
	}
	return guidance("", ui.Coach("Press a tree to see the squares that its two numbers speak of.", ""))
}

func guidance(class string, body ...app.UI) app.UI {
	return app.Div().Class("guide", class).Body(body...)
}

func (s *Screen) learn(lessons int) func() {
	return func() { s.Store.Settings.Update(func(settings *save.Settings) { settings.Lessons = uint8(lessons) }) }
}

// learnByDoing moves on from the notes that a dig or a win has made needless.
func (s *Screen) learnByDoing() {
	switch read := int(s.Store.Settings.Get().Lessons); {
	case read < len(lessons) && s.Trail.View().Outcome == treasure.Won:
		s.learn(len(lessons))()
	case read == 0:
		s.learn(1)()
	}
}
