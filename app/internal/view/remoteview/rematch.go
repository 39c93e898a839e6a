package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) rematchButton() *ui.Button {
	r := s.Remote
	rematch := &ui.Button{ID: "rematch", Label: words.Say("button.rematch"), Style: ui.Filled, OnPress: r.Rematch}
	if s.sendIsDue() {
		rematch.Style = ui.Tonal
	}
	return rematch
}

// RematchOffer says what the friend has offered, or is "".
func RematchOffer(r *remote.Session) string {
	switch variant, err := tictactoe.Lookup(r.Asked().Rematch); {
	case err != nil:
		return ""
	case variant == r.Position().Variant():
		return words.Say("end.rematchOffered", words.Args{"name": friendOf(r)})
	default:
		return words.Say("end.otherOffered", words.Args{"name": friendOf(r), "variant": names.Variant(variant)})
	}
}

func (s *Screen) openVariants() {
	over := func() bool { return s.Remote.Game().Over() }
	s.Frame.Dialogs().OpenWhile(over, func() *ui.Dialog {
		return &ui.Dialog{Title: words.Say("setup.chooseVariant"), Content: func() app.UI {
			var cards []app.UI
			for _, v := range tictactoe.Variants() {
				cards = append(cards, position.VariantCard(v, v == s.Remote.Position().Variant(), func() { s.Remote.OfferRematch(v.ID()) }))
			}
			return app.Div().Class("dialog-body").Body(app.Div().Class("pictures").Body(cards...))
		}}
	})
}
