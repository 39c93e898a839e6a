package e2e

import (
	"net/http/httputil"
	"net/url"
	"strconv"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/app/internal/worker/qr"
)

// openLiveInvitation starts a live game in a page that is not yet open, and returns the link that it sends.
func openLiveInvitation(p *drive.Page) string {
	p.BeforeLoad(shareSheet)
	p.Open("/")
	p.Click("Invite a friend")
	p.Click("Play live")
	p.WantAttr("html", "data-live", "waiting")
	p.Click("Send invitation")
	p.WaitFor("Boolean(window.sent)")
	return drive.Eval[string](p, "sent")
}

func TestTheQRCodeIsOfTheLinkThatIsSent(t *testing.T) {
	t.Parallel()
	server, err := url.Parse(host.Shared(t).URL)
	if err != nil {
		t.Fatal(err)
	}
	// At localhost there is no code, as no phone could follow it.
	p := drive.New(t, host.ServeHTTPS(t, httputil.NewSingleHostReverseProxy(server)).URL)
	want := strconv.Quote(qr.SVG(openLiveInvitation(p)))
	p.WaitFor(want + `.includes('"' + document.querySelector(".qr-code path")?.getAttribute("d") + '"')`)
}

func TestWhateverIsSharedCanFillTheScreenAsAQRCode(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Viewport(1280, 720)
	p.BeforeLoad(shareSheet)
	for _, link := range []string{lostToAFork, winInTwo, smallMap + "&moves=8.13.18.19.24"} {
		p.Open(link)
		p.Run(`window.sent = ""`)
		p.Click("Share")
		p.Click("QR code")
		want := strconv.Quote(qr.SVG(drive.Eval[string](p, "sent")))
		p.WaitFor(want + `.includes('"' + document.querySelector("dialog .qr-code path")?.getAttribute("d") + '"')`)
		p.WaitFor(`document.querySelector("dialog .qr-code").offsetHeight > 0.8 * innerHeight`)
		p.Click("Close")
	}
}
