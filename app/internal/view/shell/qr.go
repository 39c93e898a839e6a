package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/ui"
)

// A qrCode is blank until the worker has drawn it. Whatever holds it gives it a name.
type qrCode struct {
	app.Compo

	Link, SVG string

	onShow func(link string)
}

// CompoID makes the code for another link a new component, which asks for its own drawing.
func (q *qrCode) CompoID() string { return q.Link }

func (q *qrCode) OnMount(app.Context) { q.onShow(q.Link) }

func (q *qrCode) Render() app.UI {
	return app.Raw(`<div class="qr-code" aria-hidden="true">` + q.SVG + `</div>`)
}

func (s *shell) qrCode(fragment string) app.UI {
	link := s.linkTo(fragment)
	return &qrCode{Link: link, SVG: ui.When(link == s.qr.link, s.qr.svg), onShow: s.requestQRCode}
}

// requestQRCode has the worker draw a link, unless that is the one that it was last asked for.
func (s *shell) requestQRCode(link string) {
	if link == s.qr.link {
		return
	}
	s.qr.link, s.qr.svg = link, ""
	wanted := func() bool { return s.qr.link == link }
	s.worker.DrawQRCode(link, wanted, func(svg string) {
		if wanted() {
			s.qr.svg = svg
		}
	})
}
