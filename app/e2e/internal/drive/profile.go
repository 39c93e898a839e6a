package drive

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// NewInMainProfile is [New] in the browser's one lasting profile. The others
// are private windows, from which no app can be installed. Tests share it, so
// each needs an origin of its own.
func NewInMainProfile(tb testing.TB, site string) *Page {
	tb.Helper()
	browser, err := sharedBrowser()
	if err != nil {
		tb.Fatal(err)
	}
	return newTab(browser, tb, site, new(console), func(*chromedp.Context) {})
}
