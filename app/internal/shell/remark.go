package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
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

// An offerer can bring back a game that has just left the screen.
type offerer interface {
	Offer() (save.Game, bool)
	BringBack()
	Game() save.Game
}

// foot is below the game, so that nothing in it moves the board as it comes and goes.
func (s *shell) foot() app.UI {
	var games offerer = s.match
	if s.Page == huntPage {
		games = s.hunt()
	}
	_, offered := games.Offer()
	quiet := s.remark.text == ""
	return app.Div().Class("foot").Body(
		app.P().ID("remark").Aria("live", "polite").Text(s.remark.text),
		app.Div().ID("offer").Aria("live", "polite").Body(app.If(offered && quiet && s.dialog == noDialog, func() app.UI {
			return app.P().Body(
				app.Span().Text(words.Say("offer.kept")),
				&ui.Button{ID: "bring-back", Label: words.Say("button.bringBack"), OnPress: games.BringBack},
			)
		})),
		// The end of a game is when there is something to lose, and time to read.
		app.If(quiet && !offered && games.Game().Over() && browser.ErasesIdleSites(), s.erasureWarning).ElseIf(s.remark.offline && quiet && !offered, func() app.UI {
			return app.P().ID("offline").Body(ui.Icon("check"), app.Text(words.Say("offline.ready")))
		}),
	)
}

func (s *shell) erasureWarning() app.UI {
	return app.P().ID("erasure-warning").Body(
		app.Span().Text(words.Say("erasure.brief")),
		&ui.Button{Label: words.Say("button.keepSaves"), OpensDialog: true, OnPress: s.opener(keepDialog)},
	)
}
