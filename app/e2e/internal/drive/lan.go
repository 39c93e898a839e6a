package drive

import (
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// NewOnHomeNetwork is [New] for a server on this machine that is to look like
// another one, reached over plain HTTP. The browser trusts loopback addresses
// as it does HTTPS, so the tab asks for a made-up name, with server as its proxy.
func NewOnHomeNetwork(tb testing.TB, server string) *Page {
	tb.Helper()
	profile := chromedp.WithNewBrowserContext(func(params *target.CreateBrowserContextParams) {
		params.ProxyServer = server
	})
	return lightBrowser.newTab(tb, "http://kitchen.test", new(console), profile)
}
