package drive

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

// Open goes to path and waits until the Go code is handling input.
func (p *Page) Open(path string) {
	p.t.Helper()
	p.Visit(path)
	p.WaitReady()
}

// Visit goes to path, or to a whole URL, and returns as the document begins to
// arrive. As in an address bar, a change of fragment alone loads nothing.
func (p *Page) Visit(path string) {
	p.t.Helper()
	if strings.HasPrefix(path, "/") {
		path = p.site + path
	}
	if failure := Call(p, page.Navigate, page.NavigateParams{URL: path}).ErrorText; failure != "" {
		p.t.Fatalf("visiting %s: %s", path, failure)
	}
}

// WaitReady waits until the Go code is handling input.
func (p *Page) WaitReady() {
	p.t.Helper()
	p.WantCount("html[data-ready]", 1)
}

// Reload loads the page afresh and waits until it is ready.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { Call(p, page.Reload, page.ReloadParams{}) })
}

// Reloads runs cause, and waits until a new document has replaced this one and
// is ready.
func (p *Page) Reloads(cause func()) {
	p.t.Helper()
	born := Eval[string](p, "String(performance.timeOrigin)")
	cause()
	p.WaitFor("String(performance.timeOrigin) !== " + quote(born))
	p.WaitReady()
}

// Back presses the browser's Back button and waits until the page is ready.
func (p *Page) Back() {
	p.t.Helper()
	p.travel(-1)
}

// Forward presses the browser's Forward button and waits until the page is ready.
func (p *Page) Forward() {
	p.t.Helper()
	p.travel(+1)
}

func (p *Page) travel(steps int64) {
	p.t.Helper()
	var history page.GetNavigationHistoryResult
	p.until("the browser hearing of the page's own history entries", func() error {
		length, err := evaluate[int](p, "history.length")
		if err != nil {
			return err
		}
		if history, err = call(p, page.GetNavigationHistory, cdp.Empty{}); err != nil {
			return err
		}
		return compare(len(history.Entries), length)
	})
	goal := history.CurrentIndex + steps
	if goal < 0 || goal >= int64(len(history.Entries)) {
		p.t.Fatalf("the history has no entry %+d from here", steps)
	}
	Call(p, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[goal].ID})
	p.until("moving through the history", func() error {
		now, err := call(p, page.GetNavigationHistory, cdp.Empty{})
		if err == nil && now.CurrentIndex != goal {
			return fmt.Errorf("at entry %d, want %d", now.CurrentIndex, goal)
		}
		return err
	})
	p.WaitReady()
}
