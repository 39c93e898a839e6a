package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

const remarkLasts = 4 * time.Second

// A remark is the quiet line below the game.
type remark struct {
	text    string
	number  int
	offline bool
}

func (s *shell) say(text string) {
	s.remark.text = text
	s.remark.number++
	number := s.remark.number
	s.after(remarkLasts, func() {
		if s.remark.number == number {
			s.remark.text = ""
		}
	})
}

func (r *remark) render() app.UI {
	return app.Div().Class("foot").Body(
		app.P().ID("remark").Aria("live", "polite").Text(r.text),
		app.If(r.offline && r.text == "", func() app.UI {
			return app.P().ID("offline").Body(ui.Icon("check"), app.Text(words.Say("offline.ready")))
		}),
	)
}
