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
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// usesPerProfile bounds what a profile's renderer can pile up.
const usesPerProfile = 30

// A profile is a private window that tests borrow, one at a time. A new one
// costs more than most tests do, as its renderer has to start and to compile the
// WebAssembly. Nothing passes from one test to the next: a browser keeps state
// by tab and by origin, each test has new tabs, and no origin comes twice.
type profile struct {
	anchor  context.Context // a tab that keeps the window and its renderer alive
	dispose context.CancelFunc
	origins []string // those that it has been lent for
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

// borrowProfile returns a profile that has never seen site, until the test ends.
func borrowProfile(tb testing.TB, site string) *profile {
	tb.Helper()
	root := sharedBrowser(tb)
	address, err := url.Parse(site)
	if err != nil {
		tb.Fatal(err)
	}
	origin := address.Scheme + "://" + address.Host
	pr := takeIdle(origin)
	if pr == nil {
		pr = new(profile)
		pr.anchor, pr.dispose = chromedp.NewContext(root, chromedp.WithNewBrowserContext())
		if err := chromedp.Do(pr.anchor, chromedp.Navigate(blankPage())); err != nil {
			pr.dispose()
			tb.Fatalf("opening a window: %v", err)
		}
	}
	pr.origins = append(pr.origins, origin)
	tb.Cleanup(func() {
		if tb.Failed() || len(pr.origins) == usesPerProfile || pr.forget(origin) != nil {
			pr.dispose()
			return
		}
		idle.Lock()
		defer idle.Unlock()
		idle.profiles = append(idle.profiles, pr)
	})
	return pr
}

func takeIdle(origin string) *profile {
	idle.Lock()
	defer idle.Unlock()
	for i, pr := range slices.Backward(idle.profiles) {
		if !slices.Contains(pr.origins, origin) {
			idle.profiles = slices.Delete(idle.profiles, i, i+1)
			return pr
		}
	}
	return nil
}

// forget withdraws what a test was permitted, and frees what it stored.
func (pr *profile) forget(origin string) error {
	ctx, cancel := context.WithTimeout(pr.anchor, patience)
	defer cancel()
	c := chromedp.FromContext(ctx)
	_, err := cdp.Call(ctx, c.Browser, browser.ResetPermissions, browser.ResetPermissionsParams{BrowserContextID: c.BrowserContextID})
	if err == nil {
		_, err = cdp.Call(ctx, c.Target, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"})
	}
	return err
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
	p := newTab(tb, site, new(console), chromedp.WithTargetID(tab.TargetID))
	chromedp.FromContext(p.ctx).BrowserContextID = c.BrowserContextID // Attaching does not find it out.
	p.WaitFor("location.href === " + quote(blankPage()))
	return p
}
