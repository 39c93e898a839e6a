package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var lessons = [hunt.Lessons]words.Key{"guide.lessonDig", "guide.lessonSteps", "guide.lessonBombs"}

func legend() app.UI {
	return app.Elem("ul").Class("legend").Body(
		app.Elem("li").Body(app.Span().Class("figure first"), app.Text(words.Say("guide.legendSteps"))),
		app.Elem("li").Body(app.Span().Class("figure second"), app.Text(words.Say("guide.legendBombs"))),
	)
}

// guide is the line of help beside a Clue Hunt: a hint, the result, a newcomer's lesson, or how the hunt stands.
func (s *Screen) guide(view treasure.View) app.UI {
	lesson, lessonDue := s.Hunt.Lesson()
	hint, hinted := s.Hunt.Hint()
	switch {
	case hinted:
		return guidance("hinted", ui.Coach(s.explain(hint, view), board.Coordinates(int(hint.Square), view.Size)))
	case view.Outcome != treasure.Playing:
		return guidance("result", ui.Coach(s.result(view), ""))
	case view.OutOfReach():
		return guidance("result", ui.Coach(words.Say("guide.outOfReach"), ""))
	case s.Hunt.Flagging():
		return guidance("", ui.Coach(words.Say("guide.flagging"), ""))
	case s.Hunt.Late():
		return guidance("", ui.Coach(words.Say("guide.late"), ""))
	case lessonDue:
		note := words.Say("guide.lesson", words.Args{"number": lesson + 1, "total": len(lessons), "lesson": words.Say(lessons[lesson])})
		return guidance("lesson", ui.Coach(note, ""),
			&ui.Button{Label: words.Say("button.nextNote"), Icon: "right", Style: ui.IconOnly, OnPress: s.Hunt.NextLesson},
			&ui.Button{Label: words.Say("button.dismissNotes"), Icon: "close", Style: ui.IconOnly, OnPress: s.Hunt.SkipLessons},
		)
	}
	return guidance("", ui.Coach(words.Say("guide.tapATree"), ""))
}

func guidance(class string, body ...app.UI) app.UI {
	return app.Div().Class("guide", class).Body(body...)
}
