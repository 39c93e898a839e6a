// Package drive works a page in a real browser as a player would: by mouse,
// touch and keyboard, finding controls by their accessible names. It knows the
// page's public hooks and nothing of the code behind them.
//
// A [Page] fails its test itself, saying what it saw instead. Whatever looks at
// the page waits for it to become right, so a test never sleeps. A console
// error, an uncaught exception, a Go panic or a Content-Security-Policy
// violation also fails the test, unless [Page.Allow] expects it.
//
// The tests of a run share one browser. TestMain calls [Close] to end it.
package drive

import (
	"context"
	"fmt"
	"os"
	"sync"

	"github.com/chromedp/chromedp"
)

var closeBrowser = func() {}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses root otherwise.
		// Headless Chromium has no mouse, so (hover: hover) would never match.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
		chromedp.WSURLReadTimeout(patience),
	)
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	closeBrowser = release
	ctx, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		return nil, fmt.Errorf("starting the browser (install Chrome or Chromium, or set $CHROME to one): %w", err)
	}
	return ctx, nil
})

// Close ends the shared browser, if a test started it.
func Close() { closeBrowser() }
