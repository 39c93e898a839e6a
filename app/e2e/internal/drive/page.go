package drive

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

const (
	// patience is generous, because only a failing test waits it out.
	patience     = time.Minute
	pollInterval = 25 * time.Millisecond
)

// A Page is one tab. Only its test's goroutine may use it.
type Page struct {
	// Patience is how long a wait lasts before the test fails.
	Patience time.Duration

	t       testing.TB
	browser *sharedBrowser
	ctx     context.Context
	cancel  context.CancelFunc
	site    string
	console *console
}

// New returns a blank 1280×800 tab that has no storage, cache or service worker
// for the address site, and shares none. Paths given to it are taken from site.
func New(tb testing.TB, site string) *Page {
	tb.Helper()
	if measuring(tb) {
		return wholeBrowser.newTab(tb, site, new(console), chromedp.WithNewBrowserContext())
	}
	origin := originOf(tb, site)
	pr := borrowProfile(tb, func(pr *profile) bool { return !slices.Contains(pr.origins, origin) })
	pr.origins = append(pr.origins, origin)
	return pr.newTab(tb, site)
}

// NewTab returns another blank tab in the same profile. It shares what p
// allows, but none of its emulation.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	id := chromedp.FromContext(p.ctx).BrowserContextID
	return p.browser.newTab(p.t, p.site, p.console, chromedp.WithExistingBrowserContext(id))
}

func (b *sharedBrowser) newTab(tb testing.TB, site string, c *console, where ...chromedp.ContextOption) *Page {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(b.context(tb), append(where, chromedp.WithListener(c.record))...)
	p := &Page{Patience: patience, t: tb, browser: b, ctx: ctx, cancel: cancel, site: strings.TrimSuffix(site, "/"), console: c}
	tb.Cleanup(p.close)
	// The tab lives as long as the context of its first action: no timeout here.
	p.check("opening a tab", chromedp.Do(ctx))
	// chromedp asks to be told of every change to the page, which no player's browser reports.
	Call(p, css.Disable, cdp.Empty{})
	Call(p, dom.Disable, cdp.Empty{})
	if !measuring(tb) { // A benchmark may slow the network down.
		Call(p, network.Disable, cdp.Empty{})
	}
	// Tests run side by side, and each tab has to believe that it is in front.
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.Viewport(1280, 800)
	return p
}

func (p *Page) close() {
	p.t.Helper()
	// A round trip lets messages on their way arrive. A dead tab has none.
	_, _ = evaluate[chromedp.Void](p, "0")
	for _, problem := range p.console.take() {
		p.t.Errorf("the browser reported: %s", problem)
	}
	p.cancel()
}

// Context returns the tab's chromedp context, for what this package lacks.
func (p *Page) Context() context.Context { return p.ctx }

// Call sends the tab a DevTools command, and returns its result.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := call(p, command, params)
	p.check(command.Method, err)
	return result
}

func call[P, R any](p *Page, command cdp.Command[P, R], params P) (R, error) {
	return run(p, func(ctx context.Context, tab *chromedp.Target) (R, error) {
		return cdp.Call(ctx, tab, command, params)
	})
}

func run[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, max(p.Patience, patience))
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if thrown, ok := errors.AsType[*chromedp.ExceptionError](err); ok {
		err = errors.New(joinArguments(thrown.Exception)) // chromedp leaves out a thrown string.
	}
	return result, err
}

func (p *Page) do(doing string, steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	_, err := run(p, chromedp.Steps(steps...))
	p.check(doing, err)
}

// until repeats try until it succeeds, and otherwise fails with its last error.
// It gives up early once the console has doomed the test.
func (p *Page) until(doing string, try func() error) {
	p.t.Helper()
	deadline := time.Now().Add(p.Patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) || p.console.troubled() {
			p.t.Fatalf("%s: %v\n%s", doing, err, p.describe())
		}
		time.Sleep(pollInterval)
	}
}

func (p *Page) check(doing string, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%s: %v", doing, err)
	}
}

// describe says what the page shows, for a failure's message.
func (p *Page) describe() string {
	text, err := evaluate[string](p, `location.href + " reads: " + document.body.innerText.replace(/\s+/g, " ").slice(0, 600)`)
	if err != nil {
		return fmt.Sprint("the page cannot be read: ", err)
	}
	return text
}
