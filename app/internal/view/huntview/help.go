package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/maptile"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Help draws the rules of the map on show, with a picture.
func Help(session *hunt.Session) app.UI {
	mode := session.Game().Mode
	if session.Tour() != nil {
		mode = treasure.Small
	}
	if mode == treasure.Classic {
		return ui.Rules(maptile.Picture(mode), words.Say("rules.classic.title"), []string{
			words.Say("rules.classic.dig"),
			words.Say("rules.classic.win"),
		})
	}
	rules := []string{
		words.Say("rules.clues.dig"),
		words.Say("rules.clues.numbers"),
		words.Say("rules.clues.par"),
		words.Say("rules.clues.flawless"),
		words.Say("rules.clues.flag"),
	}
	if mode.Daily() {
		rules = append(rules, words.Say("rules.daily"))
	}
	tour := &ui.Button{ID: "replay-tour", Label: words.Say("button.guidedMap"), Icon: "hint", OnPress: func() {
		session.StartTour()
		browser.CloseDialog()
	}}
	return ui.Rules(app.Div().Class("example").Body(example(), legend(), tour), names.Mode(mode), rules)
}
