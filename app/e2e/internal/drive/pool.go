package drive

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// usesPerProfile bounds what a profile can pile up, as a private window stores in memory.
// Erasing it instead would not do: that can hang once a service worker has unregistered itself.
const usesPerProfile = 30

// A profile is a private window that tests borrow, one at a time. A new one
// costs more than most tests do, as its renderer has to start and to compile the
// WebAssembly. Nothing that a player made passes from one test to the next: a
// browser keeps state by tab and by origin, each test has new tabs, and the only
// origin that comes twice is that of [Returning].
type profile struct {
	anchor  context.Context // a tab that keeps the window and its renderer alive
	dispose context.CancelFunc
	uses    int
	origins []string // those that it has seen
	stored  string   // the one whose files it keeps
}

var idle struct {
	sync.Mutex
	profiles []*profile
}

// blankPage is an empty page on the tests' own host, and so in their renderer.
var blankPage = sync.OnceValue(func() string {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><link rel="icon" href="data:,">`) // Whoever asked has left.
	})).URL + "/"
})

// borrowProfile returns a profile that suits, or else a new one, until the test ends.
func borrowProfile(tb testing.TB, suits func(*profile) bool) *profile {
	tb.Helper()
	root := lightBrowser.context(tb)
	pr := takeIdle(suits)
	if pr == nil {
		pr = new(profile)
		pr.anchor, pr.dispose = chromedp.NewContext(root, chromedp.WithNewBrowserContext())
		if err := chromedp.Do(pr.anchor, chromedp.Navigate(blankPage())); err != nil {
			pr.dispose()
			tb.Fatalf("opening a window: %v", err)
		}
	}
	pr.uses++
	tb.Cleanup(func() {
		if tb.Failed() || pr.uses == usesPerProfile || pr.resetPermissions() != nil {
			pr.dispose()
			return
		}
		idle.Lock()
		defer idle.Unlock()
		idle.profiles = append(idle.profiles, pr)
	})
	return pr
}

func takeIdle(suits func(*profile) bool) *profile {
	idle.Lock()
	defer idle.Unlock()
	for i, pr := range slices.Backward(idle.profiles) {
		if suits(pr) {
			idle.profiles = slices.Delete(idle.profiles, i, i+1)
			return pr
		}
	}
	return nil
}

func (pr *profile) resetPermissions() error {
	ctx, cancel := context.WithTimeout(pr.anchor, patience)
	defer cancel()
	c := chromedp.FromContext(ctx)
	_, err := cdp.Call(ctx, c.Browser, browser.ResetPermissions, browser.ResetPermissionsParams{BrowserContextID: c.BrowserContextID})
	return err
}

func originOf(tb testing.TB, site string) string {
	tb.Helper()
	address, err := url.Parse(site)
	if err != nil {
		tb.Fatal(err)
	}
	return address.Scheme + "://" + address.Host
}

func (pr *profile) newTab(tb testing.TB, site string) *Page {
	tb.Helper()
	c := chromedp.FromContext(pr.anchor)
	tab, err := cdp.Call(pr.anchor, c.Browser, target.CreateTarget, target.CreateTargetParams{
		URL: blankPage(), BrowserContextID: c.BrowserContextID,
	})
	if err != nil {
		tb.Fatalf("opening a tab: %v", err)
	}
	p := lightBrowser.newTab(tb, site, new(console), chromedp.WithTargetID(tab.TargetID))
	chromedp.FromContext(p.ctx).BrowserContextID = c.BrowserContextID // Attaching does not find it out.
	p.WaitFor("location.href === " + quote(blankPage()))
	return p
}
