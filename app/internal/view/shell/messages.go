package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// An offerer can bring back a game that has just left the screen.
type offerer interface {
	Offer() (game.Game, bool)
	BringBack()
	Game() game.Game
}

// games returns those of the page on show.
func (s *shell) games() offerer {
	if s.Page == huntPage {
		return s.hunt()
	}
	return s.modes.Table
}

// messages is the slot under the board. It has room of its own, so that nothing in it moves the board or covers a control as it comes and goes.
func (s *shell) messages(content ...app.UI) app.UI {
	games, remark := s.games(), s.remarkOnShow()
	_, offered := games.Offer()
	offered = offered && (s.Page == huntPage || s.showsTable()) && !s.showsHint()
	shared := remark.text != "" && remark.offersQR
	return app.Div().Class("messages", ui.When(shared, "shared")).Body(
		app.P().ID("remark").Aria("live", "polite").Text(remark.text),
		app.If(shared, s.qrButton).Else(ui.Placeholder),
		ui.Notices(s.notices()),
		app.Div().ID("offer").Aria("live", "polite").Body(app.If(offered && s.dialog == noDialog, func() app.UI {
			return app.P().Body(
				app.Span().Text(words.Say("offer.kept")),
				&ui.Button{ID: "bring-back", Label: words.Say("button.bringBack"), OnPress: games.BringBack},
			)
		})),
		app.Div().Class("content").Body(content...),
		// The end of a game is when there is something to lose, and time to read.
		app.If(games.Game().Over() && browser.ErasesIdleSites(), s.erasureWarning),
	)
}

func (s *shell) erasureWarning() app.UI {
	return app.P().ID("erasure-warning").Class("aside").Body(
		app.Span().Text(words.Say("erasure.brief")),
		&ui.Button{Label: words.Say("button.keepSaves"), OpensDialog: true, OnPress: s.opener(keepDialog)},
	)
}

// showsHint reports whether the slot is taken by a hint, which the player has asked for since any offer was made.
func (s *shell) showsHint() bool {
	if s.Page == huntPage {
		_, taken := s.hunt().Hint()
		return taken
	}
	return s.modes.Match.Hints.State() != match.NoHint
}
