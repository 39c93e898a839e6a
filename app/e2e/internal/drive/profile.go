package drive

import "testing"

// NewInMainProfile is [New] in the browser's one lasting profile. The others
// are private windows, from which no app can be installed. Tests share it, so
// each needs an origin of its own.
func NewInMainProfile(tb testing.TB, site string) *Page {
	tb.Helper()
	return wholeBrowser.newTab(tb, site, new(console))
}
