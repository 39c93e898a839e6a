package shell

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// linkTo returns the address of a fragment of this page, for another device.
func (s *shell) linkTo(fragment string) string {
	origin := browser.Origin()
	// Only for a live game: an answer by message has to come back to this origin, where its game is stored.
	if s.showsTable() && s.modes.Remote.Live() {
		origin = cmp.Or(s.relay.Origin, origin)
	}
	return origin + s.base + s.Page.Path + "#" + fragment
}

// A way hands over a link, after any text.
type way func(text, link string, done func(browser.Handover))

// share hands a link over, and then offers its QR code.
func (s *shell) share(text, fragment string) {
	s.handOver(browser.Share, text, s.linkTo(fragment), func(handover browser.Handover) {
		switch handover {
		case browser.Clipboard:
			s.remarkOnSharing(words.Say("share.copied"))
		case browser.ShareSheet, browser.Cancelled:
			s.remarkOnSharing(words.Say("share.nearby"))
		}
	})
}

// sender hands over a message for a friend elsewhere. It offers no code, which would take the place of the game's buttons.
func (s *shell) sender(by way) ui.Handover {
	return func(text, fragment string, done func(sent bool)) {
		s.handOver(by, text, s.linkTo(fragment), func(handover browser.Handover) {
			s.showRemark(ui.When(handover == browser.Clipboard, words.Say("share.copied")))
			done(handover != browser.Cancelled)
		})
	}
}

func (s *shell) copyText(text string) {
	s.handOver(browser.Copy, text, "", func(handover browser.Handover) {
		s.showRemark(ui.When(handover == browser.Clipboard, words.Say("share.copied")))
	})
}

// handOver shows the link to copy, if neither the share sheet nor the clipboard will take it.
func (s *shell) handOver(by way, text, link string, done func(browser.Handover)) {
	by(text, link, func(handover browser.Handover) {
		s.dispatch(func() {
			s.shared.link, s.shared.text = link, browser.SharedText(text, link)
			if handover == browser.ByHand {
				s.dialog = shareDialog
			}
			done(handover)
		})
	})
}

func (s *shell) qrButton() app.UI {
	return &ui.Button{ID: "show-qr", Label: words.Say("button.qr"), Icon: "qr", OpensDialog: true, OnPress: s.opener(qrDialog)}
}

func (s *shell) sharedCode() app.UI {
	return app.Div().Class("shared-code").Role("img").Aria("label", words.Say("button.qr")).Body(s.qrCodeOf(s.shared.link))
}

func (s *shell) textToCopy() app.UI {
	selectAll := func(_ app.Context, event app.Event) { browser.SelectText(event) }
	return app.Div().Class("dialog-body").Body(
		app.Elem("label").Attr("for", "share-text").Text(words.Say("share.byHand")),
		app.Elem("textarea").ID("share-text").Attr("readonly", true).Attr("rows", 5).OnFocus(selectAll).Attr("value", s.shared.text),
		app.If(s.shared.link != "", s.qrButton),
	)
}
