package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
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

func (s *shell) qrCode(fragment string) app.UI { return s.qrCodeOf(s.linkTo(fragment)) }

func (s *shell) qrCodeOf(link string) app.UI {
	return &qrCode{Link: link, SVG: s.qrCodes[link], onShow: s.requestQRCode}
}

// requestQRCode has the worker draw a link, unless it has done so before.
func (s *shell) requestQRCode(link string) {
	wanted := func() bool { return s.qrCodes[link] == "" }
	if wanted() {
		s.worker.DrawQRCode(link, wanted, func(svg string) { s.qrCodes[link] = svg })
	}
}
