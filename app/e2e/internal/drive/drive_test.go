package drive_test

import (
	"cmp"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func TestMain(m *testing.M) {
	defer drive.Close()
	m.Run()
}

func open(tb testing.TB) *drive.Page {
	tb.Helper()
	server := httptest.NewServer(http.FileServer(http.Dir("testdata")))
	tb.Cleanup(server.Close)
	p := drive.New(tb, server.URL)
	p.Open("/")
	return p
}

func TestMouseAndTouchReachSquares(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.Press(0)
	p.WantBoard("X.")
	p.Hover(1)
	p.WantCount(drive.Square(1)+":hover", 1)
	p.WaitFor(`matchMedia("(hover: hover)").matches`)
	p.RightClick(1)
	if got := p.Marks(); !slices.Equal(got, []string{"x", "bomb"}) {
		t.Errorf("Marks() = %q", got)
	}
	p.Phone(360, 640)
	p.Tap(0, 1)
	p.WantBoard("OO")
	p.LongPress(0)
	p.WantAttr(drive.Square(0), "data-held", "yes")
}

func TestControlsAreFoundByNameWithinTheOpenDialog(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.WantDisabled("Undo")
	p.Click("Fox")
	p.WantCount("#fox:checked", 1)
	p.Click("Settings")
	p.WantVisible("dialog")
	p.Click("Close")
	p.WantText("#last", "click inner")
	p.WantHidden("dialog")
	p.Click("Close")
	p.WantText("#last", "click outer")
}

func TestKeysAndFields(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.Key("Tab", "Tab", "Shift+Tab", "Enter")
	p.WantFocus(drive.Square(1))
	p.WantBoard(".X")
	p.Key("Tab", "Space", "Ctrl+Shift+Z")
	p.WantBoard("XX")
	p.WantText("#last", "key Z ctrl=true shift=true")
	p.Type("#name", "عائشة")
	p.Key("+", "Tab")
	p.WantValue("#name", "عائشة+")
	p.Type("#name", "")
	p.WantValue("#name", "")
	p.Select("#level", "hard")
	p.WantText("#last", "change hard")
}

func TestFilesGoBothWays(t *testing.T) {
	t.Parallel()
	p := open(t)
	name, content := p.Download("Back up")
	if name != "backup.json" {
		t.Errorf("downloaded %q", name)
	}
	p.Upload("Restore", name, content)
	p.WantText("#last", "change saved")
}

func TestTabsShareAProfileAndPagesDoNot(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.Run(`localStorage.score = 1`)
	tab := p.NewTab()
	tab.Open("/")
	tab.WaitFor(`localStorage.score === "1"`)
	stranger := drive.New(t, drive.Eval[string](p, "location.origin"))
	stranger.Open("/")
	stranger.WaitFor(`localStorage.length === 0`)
}

func TestReloadAndHistory(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.Press(0)
	p.BeforeLoad(`window.early = document.body === null`)
	p.Reload()
	if !drive.Eval[bool](p, "window.early") || p.Marks()[0] != "empty" {
		t.Error("Reload returned before the new document")
	}
	p.Open("/?second")
	p.Open("/?second#third")
	p.Back()
	p.Back()
	p.Forward()
	if got := drive.Eval[string](p, "location.search + location.hash"); got != "?second" {
		t.Errorf("ended at %q, want ?second", got)
	}
}

func TestTheDeviceIsEmulated(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.Timezone("Asia/Tokyo")
	p.WaitFor(`new Date().getTimezoneOffset() === -540`)
	p.Media(drive.Dark, drive.ReducedMotion, drive.ForcedColors)
	p.WaitFor(`matchMedia("(prefers-color-scheme: dark) and (prefers-reduced-motion) and (forced-colors)").matches`)
	p.Viewport(320, 480)
	path := filepath.Join(t.TempDir(), "page.png")
	p.Screenshot(path)
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if size, err := png.DecodeConfig(file); err != nil || size.Width != 320 || size.Height != 480 {
		t.Errorf("the screenshot is %d×%d (%v), want 320×480", size.Width, size.Height, err)
	}
}

// Each page here may get the window that the one before it used.
func TestNothingPassesFromOneTestToTheNext(t *testing.T) {
	const state = `(async () => [
		localStorage.length, sessionStorage.length, (await caches.keys()).length, history.length, window.early,
		innerWidth, new Date().getTimezoneOffset(), (await navigator.permissions.query({ name: "geolocation" })).state,
	].join())()`
	server := httptest.NewServer(http.FileServer(http.Dir("testdata")))
	defer server.Close()
	onOneOrigin := func(tb testing.TB) *drive.Page {
		p := drive.New(tb, server.URL)
		p.Open("/")
		return p
	}
	var first string
	for _, next := range []func(testing.TB) *drive.Page{onOneOrigin, onOneOrigin, open} {
		t.Run("page", func(t *testing.T) {
			p := next(t)
			got := drive.Eval[string](p, state)
			if first = cmp.Or(first, got); got != first {
				t.Errorf("the page starts with %s, and the first did with %s", got, first)
			}
			p.BeforeLoad(`window.early = true`)
			p.Open("/?again")
			p.Run(`localStorage.a = sessionStorage.a = 1; await caches.open("a")`)
			p.Phone(360, 640)
			p.Timezone("Pacific/Chatham")
			_, err := chromedp.CallBrowser(p.Context(), browser.SetPermission, browser.SetPermissionParams{
				Permission:       &browser.PermissionDescriptor{Name: "geolocation"},
				Setting:          "granted",
				BrowserContextID: chromedp.FromContext(p.Context()).BrowserContextID,
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}
