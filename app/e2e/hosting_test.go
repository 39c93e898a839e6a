package e2e

import (
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

const nestedBase = "/games/nine/"

// plainFiles serves an export as the simplest static host does.
func plainFiles(t *testing.T, base string) http.Handler {
	t.Helper()
	return http.StripPrefix(strings.TrimSuffix(base, "/"), http.FileServer(http.Dir(host.Export(t, base))))
}

// playBothGames uses every part of a site: both pages, the worker and storage.
func playBothGames(p *drive.Page) {
	p.Open("/#vs=expert&moves=0.4")
	p.Press(1)
	p.WantBoard("XXO", ".O.", "...")
	p.ClickOn(`a[href$="/treasure/"]`)
	p.WantBoard("???", "???", "???")
	p.WaitReady()
	p.Press(4)
	p.WantCount(drive.Square(4)+`[data-mark="hidden"]`, 0)
	p.Reload()
	p.WantCount(drive.Square(4)+`:not([data-mark="hidden"])`, 1)
}

func TestUnderABasePathEverythingStaysUnderIt(t *testing.T) {
	t.Parallel()
	server := host.Record(t, plainFiles(t, nestedBase))
	p := drive.New(t, server.URL+nestedBase)
	playBothGames(p)
	for _, page := range []string{"/", "/treasure/", "/today/", "/records/", "/404.html"} {
		p.Visit(page)
		p.WaitFor(`document.readyState === "complete"`)
		for _, address := range drive.Eval[[]string](p, `[...document.querySelectorAll("a, link, [src]")].map((e) => e.href ?? e.src)`) {
			if !strings.HasPrefix(address, server.URL+nestedBase) {
				t.Errorf("%s refers to %s", page, address)
			}
		}
	}
	for _, asked := range server.Paths() {
		if !strings.HasPrefix(asked, nestedBase) {
			t.Errorf("the browser asked for %s", asked)
		}
	}
}

func TestPlainHTTPOnAHomeNetworkPlaysAndShares(t *testing.T) {
	t.Parallel()
	p := drive.NewOnHomeNetwork(t, host.Record(t, plainFiles(t, "/")).URL)
	playBothGames(p)
	p.WaitFor(`!isSecureContext && !navigator.serviceWorker && !navigator.clipboard`)
	p.Open("/")
	fromSheet(p, "Share")
	p.WantValue("#share-text", "http://kitchen.test/#variant=classic&vs=expert&moves=0.4.1.2")
	p.WantCount("html[data-offline-ready]", 0)
}

func TestWebAssemblyOfTheWrongTypePlays(t *testing.T) {
	t.Parallel()
	files := plainFiles(t, "/")
	server := host.Record(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	}))
	playBothGames(drive.New(t, server.URL))
}

func TestAPhoneWithBotInItsNamePlays(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	drive.Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: "Mozilla/5.0 (Linux; Android 10; CUBOT_X30) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36",
	})
	p.Open("/")
	p.Press(4)
	p.WantText("#status", "Player O's Turn")
}

func TestAFailedDownloadSaysWhatToDo(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]http.HandlerFunc{
		"missing": http.NotFound,
		"cut off": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/wasm")
			w.Header().Set("Content-Length", "1000")
			_, _ = w.Write([]byte("\x00asm"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := drive.New(t, withProgramFrom(t, fail).URL)
			p.Allow(".wasm", "WebAssembly", "Failed to fetch", "network error")
			p.Visit("/")
			p.WantText("#load-error", "The game could not be loaded. Check your connection, then reload the page.")
			p.WantVisible("#load-error")
			p.WantHidden("#loading")
			p.Press(4)
			p.WantCount("[data-pending], html[data-ready]", 0)
		})
	}
}

func TestWithoutJavaScriptThePageSaysWhatToDo(t *testing.T) {
	t.Parallel()
	p := drive.New(t, host.Shared(t).URL)
	drive.Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.Visit("/")
	p.WantVisible("noscript .load-error")
	p.WantTextContaining("noscript .load-error", "needs JavaScript. Switch it on")
}

func TestOpenedAsAFileThePageSaysWhatToDo(t *testing.T) {
	t.Parallel()
	folder := url.URL{Scheme: "file", Path: filepath.ToSlash(host.Export(t, "/"))}
	p := drive.New(t, folder.String())
	p.Allow("net::ERR_FILE_NOT_FOUND")
	p.Visit("/index.html")
	p.WantTextContaining(".unstyled-note", "ninesquares serve -dir")
	p.WantVisible(".unstyled-note")
	p.WaitFor(`Math.floor(document.querySelector(".unstyled-note").getBoundingClientRect().bottom) <= innerHeight`)
}
