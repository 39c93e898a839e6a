package shell

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// linkTo returns the address of a fragment of this page, for another device.
func (s *shell) linkTo(fragment string) string {
	origin := browser.Origin()
	// Only for a live game: an answer by message has to come back to this origin, where its game is stored.
	if s.Page == matchPage && s.puzzles.Shown == nil && s.match.Live() {
		origin = cmp.Or(s.relay.Origin, origin)
	}
	return origin + s.base + s.Page.Path + "#" + fragment
}

// qrCode is blank until the worker has drawn it. Whatever holds it gives it a name.
func (s *shell) qrCode(fragment string) app.UI {
	if link := s.linkTo(fragment); link != s.qr.link {
		s.qr.link, s.qr.svg = link, ""
		wanted := func() bool { return s.qr.link == link }
		s.worker.DrawQRCode(link, wanted, func(svg string) {
			if wanted() {
				s.qr.svg = svg
			}
		})
	}
	return app.Raw(`<div class="qr-code" aria-hidden="true">` + s.qr.svg + `</div>`)
}

func (s *shell) share(text, fragment string) {
	link := s.linkTo(fragment)
	browser.Share(text, link, func(handover browser.Handover) {
		s.dispatch(func() {
			switch handover {
			case browser.Clipboard:
				s.showRemark(words.Say("share.copied"))
			case browser.ByHand:
				s.dialog, s.toCopy = shareDialog, browser.SharedText(text, link)
			}
		})
	})
}

func (s *shell) textToCopy() app.UI {
	selectAll := func(_ app.Context, event app.Event) { browser.SelectText(event) }
	return app.Div().Class("dialog-body").Body(
		app.Elem("label").Attr("for", "share-text").Text(words.Say("share.byHand")),
		app.Elem("textarea").ID("share-text").Attr("readonly", true).Attr("rows", 5).OnFocus(selectAll).Attr("value", s.toCopy),
	)
}
