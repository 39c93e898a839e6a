package remoteview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// exchange is in the slot: how things stand with the friend, and what to do next.
func (s *Screen) exchange() app.UI {
	text, buttons := s.question()
	if text == "" {
		text, buttons = s.exchangeWords(), s.exchangeButtons()
	}
	return app.Elem("section").Class("exchange").Body(
		app.If(s.showsCode(), s.qrButton).Else(ui.Placeholder),
		app.P().ID("exchange").Aria("live", "polite").Text(text),
		buttons,
	)
}

func (s *Screen) exchangeButtons() app.UI {
	r := s.Remote
	label, offered := s.sendLabel()
	state, _ := r.Connection()
	var buttons []app.UI
	add := func(wanted bool, button *ui.Button) {
		if wanted {
			buttons = append(buttons, button)
		}
	}
	over, ended := r.Game().Over(), r.Game().Over() && !r.Asking() && !r.SeatTaken()
	add(offered, s.sendButton(label))
	add(offered && r.SendCancelled(), &ui.Button{ID: "copy-link", Label: words.Say("button.copyLink"), OnPress: s.copyLink})
	add(r.Asking(), &ui.Button{ID: "withdraw", Label: words.Say("button.withdraw"), OnPress: r.Withdraw})
	add(state == live.Replaced, &ui.Button{ID: "play-here", Label: words.Say("button.playHere"), OnPress: r.Wake})
	add(ended && r.TakesOffers() && !offered, &ui.Button{ID: "other-game", Label: words.Say("button.otherGame"), OpensDialog: true, OnPress: s.openVariants})
	add(ended, s.rematchButton())
	if buttons == nil && !over && r.AsksName() {
		return s.nameForm()
	}
	return app.Div().Class("offers").Hidden(buttons == nil).Body(buttons...)
}
