// Package drive works a page in a real browser as a player would: by mouse,
// touch and keyboard, finding controls by their accessible names. It knows the
// page's public hooks and nothing of the code behind them.
//
// A [Page] fails its test itself, saying what it saw instead. Whatever looks at
// the page waits for it to become right, so a test never sleeps. A console
// error, an uncaught exception, a Go panic or a Content-Security-Policy
// violation also fails the test, unless [Page.Allow] expects it.
//
// The tests of a run share their browsers. TestMain calls [Close] to end them. With
// -short there is none, and a test is skipped when it asks for a page.
package drive

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/ninesquares/ninesquares/app/e2e/internal/https"
)

// unusedFeatures are parts of the browser that no page can see. Each test opens
// a window, and would pay for them all.
var unusedFeatures = []string{
	"Translate", "BlinkGenPropertyTrees", // chromedp's own list, which this one replaces
	"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", // a renderer for the address bar
	"SpareRendererForSitePerProcess", // another, in case of a second site
	"OriginKeyedProcessesByDefault",  // and one for each port
}

// quickStart has V8 look only at the functions that run, and compile each once.
// A test's page is gone before optimised code could repay its cost.
const quickStart = "--wasm-lazy-validation,--liftoff-only"

// A sharedBrowser starts for the first test or benchmark that asks.
type sharedBrowser struct {
	path  string // "" has chromedp look for one
	start sync.Once
	ctx   context.Context
	stop  context.CancelFunc
	err   error
}

var (
	// wholeBrowser is what a player has.
	wholeBrowser = &sharedBrowser{path: os.Getenv("CHROME")}
	// lightBrowser is Chromium's headless shell, if that is installed. It has the same engine,
	// and a tab costs half as much, as it draws no window. It cannot install an app.
	lightBrowser = findHeadlessShell()
)

func findHeadlessShell() *sharedBrowser {
	if path := os.Getenv("HEADLESS_SHELL"); path != "" {
		return &sharedBrowser{path: path}
	}
	for _, name := range []string{"chromium-headless-shell", "chrome-headless-shell"} {
		if path, err := exec.LookPath(name); err == nil {
			return &sharedBrowser{path: path}
		}
	}
	return wholeBrowser
}

func (b *sharedBrowser) context(tb testing.TB) context.Context {
	tb.Helper()
	if testing.Short() {
		tb.Skip("-short skips the tests that need a browser")
	}
	b.start.Do(func() {
		var allocator context.Context
		allocator, b.stop = chromedp.NewExecAllocator(context.Background(), b.options(tb)...)
		b.ctx, _ = chromedp.NewContext(allocator)
		b.err = chromedp.Do(b.ctx)
	})
	if b.err != nil {
		tb.Fatalf("starting the browser (install Chrome or Chromium, or set $CHROME to one): %v", b.err)
	}
	return b.ctx
}

func (b *sharedBrowser) options(tb testing.TB) []chromedp.ExecAllocatorOption {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("accept-lang", "en-US,en"), // The page follows it, and the tests read English.
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses root otherwise.
		// Headless Chromium has no mouse, so (hover: hover) would never match.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
		chromedp.Flag("host-resolver-rules", "MAP "+https.Name+" 127.0.0.1"),
		chromedp.Flag("ignore-certificate-errors-spki-list", https.Fingerprint(tb)),
		chromedp.Flag("no-proxy-server", true), // The machine's proxy would be asked for that name.
		chromedp.WSURLReadTimeout(patience),
	)
	if !measuring(tb) {
		options = append(options,
			chromedp.Flag("js-flags", quickStart),
			chromedp.Flag("process-per-site", true),       // See [profile].
			chromedp.Flag("disable-partial-raster", true), // Or a repainted curve can differ by a shade between screenshots.
			chromedp.Flag("in-process-gpu", true),
			chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		)
	}
	if b.path != "" {
		options = append(options, chromedp.ExecPath(b.path))
	}
	return options
}

// measuring reports whether tb is a benchmark, which takes no short cut that a
// player's browser lacks.
func measuring(tb testing.TB) bool {
	_, is := tb.(*testing.B)
	return is
}

// Close ends the browsers that tests have started.
func Close() {
	for _, b := range []*sharedBrowser{wholeBrowser, lightBrowser} {
		if b.stop != nil {
			b.stop()
		}
	}
}
