package e2e

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// withProgramFrom stands in front of the shared site, and leaves the requests
// for the page's WebAssembly to program.
func withProgramFrom(t *testing.T, program http.HandlerFunc) *host.Recorder {
	t.Helper()
	return withAssetFrom(t, "ui.", program)
}

// withAssetFrom does the same for the asset whose name begins with prefix.
func withAssetFrom(t *testing.T, prefix string, asset http.HandlerFunc) *host.Recorder {
	t.Helper()
	site, err := url.Parse(host.Shared(t).URL)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(site)
	return host.Record(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(path.Base(r.URL.Path), prefix) {
			asset(w, r)
		} else {
			proxy.ServeHTTP(w, r)
		}
	}))
}

func download(address string) ([]byte, error) {
	response, err := http.Get(address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// A stalledPage is a tab that gets a quarter of the WebAssembly, compressed,
// and the rest only when the test says.
type stalledPage struct {
	*drive.Page
	server *host.Recorder
	rest   chan struct{}
}

func newStalledPage(t *testing.T) stalledPage {
	t.Helper()
	site, rest := host.Shared(t).URL, make(chan struct{})
	server := withProgramFrom(t, func(w http.ResponseWriter, r *http.Request) {
		program, err := download(site + r.URL.Path[1:])
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "gzip")
		// A write fails only once the tab has closed.
		body, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		defer body.Close()
		_, _ = body.Write(program[:len(program)/4])
		_ = body.Flush()
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = body.Write(program[len(program)/4:])
		case <-t.Context().Done():
		}
	})
	return stalledPage{drive.New(t, server.URL), server, rest}
}

// stallAt goes to path, and waits for the page and for the first quarter.
func (p stalledPage) stallAt(path string) {
	p.Visit(path)
	p.WaitFor(`document.readyState === "complete" && document.querySelector("#loading").position > 0.2`)
}

func (p stalledPage) finish() {
	close(p.rest)
	p.WaitReady()
}

// looks returns a screenshot without the parts that report on the download.
func looks(p *drive.Page) []byte {
	p.Run(`const sheet = new CSSStyleSheet();
		sheet.replaceSync("#loading { visibility: hidden }");
		document.adoptedStyleSheets = [sheet];`)
	p.Settle()
	return drive.Call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

func TestTheBoardIsThereFirstAndGoChangesNothing(t *testing.T) {
	t.Parallel()
	for game, path := range map[string]string{"tictactoe": "/", "treasure": "/treasure/"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			p := newStalledPage(t)
			p.Phone(360, 640)
			p.stallAt(path)
			p.WantCount("button[data-cell]", 9)
			p.WantVisible(drive.Square(8))
			p.WaitFor(`[...document.querySelectorAll("button[data-cell]")].every((s) => s.offsetWidth > 60 && s.offsetHeight > 60)`)
			before := looks(p.Page)
			p.Run(`window.disturbances = [];
				addEventListener("animationstart", (event) => disturbances.push(event.animationName));
				new PerformanceObserver((list) => disturbances.push(...list.getEntries().map((e) => "a shift of " + e.value)))
					.observe({ type: "layout-shift" });`)
			p.finish()
			if !bytes.Equal(before, looks(p.Page)) {
				t.Error("the page looks different once Go has taken over")
			}
			if seen := drive.Eval[[]string](p.Page, "disturbances"); len(seen) > 0 {
				t.Errorf("Go's taking over caused %q", seen)
			}
		})
	}
}

func TestProgressIsTheShareThatHasArrived(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.stallAt("/")
	p.WantVisible("#loading")
	p.WaitFor(`Math.abs(document.querySelector("#loading").position - 0.25) < 0.01`)
	p.finish()
	p.WantAttr("#loading", "value", "1")
	p.WantHidden("#loading")
}

func TestWithoutItsWordsThePageSaysThatItCouldNotLoad(t *testing.T) {
	t.Parallel()
	p := drive.New(t, withAssetFrom(t, "words-", http.NotFound).URL)
	p.Allow("words-en.")
	p.Visit("/")
	p.WantTextContaining("#load-error", "The game could not be loaded.")
	p.WantCount("html[data-ready]", 0)
}

func TestEarlyPressesShowAsPendingAndArePlayedInOrder(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.stallAt("/")
	p.Press(8, 0, 0, 4)
	p.WantCount("[data-pending]", 3)
	p.WantBoard("...", "...", "...")
	p.finish()
	p.WantBoard("O..", ".X.", "..X")
	p.WantCount("[data-pending]", 0)
	p.Click("Undo")
	p.WantBoard("O..", "...", "..X")
}

func TestEarlyTypingAndItsCaretCarryOver(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.stallAt("/")
	p.Type("#name-x", "Aa")
	p.Key("ArrowLeft")
	p.finish()
	p.WantText("#status", "Aa's Turn")
	p.WantFocus("#name-x")
	p.Key("d")
	p.WantValue("#name-x", "Ada")
	p.WantText("#status", "Ada's Turn")
}

func TestNoPressReachesAGameThatIsNotYetSeen(t *testing.T) {
	t.Parallel()
	for name, arrive := range map[string]func(*testing.T, stalledPage){
		"linked": func(_ *testing.T, p stalledPage) { p.stallAt("/#moves=4") },
		"linked after a press": func(_ *testing.T, p stalledPage) {
			p.stallAt("/")
			p.Press(8)
			p.Visit("/#moves=4")
		},
		"saved": func(t *testing.T, p stalledPage) {
			// Played elsewhere, so that this profile has no WebAssembly stored.
			earlier := open(t, "/")
			earlier.Press(4)
			earlier.WantBoard("...", ".X.", "...")
			wantMovesStored(earlier, "[4]")
			p.BeforeLoad("Object.assign(localStorage, " + drive.Eval[string](earlier, "JSON.stringify(localStorage)") + ")")
			p.stallAt("/")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newStalledPage(t)
			arrive(t, p)
			p.WantVisible(".board")
			p.WantHidden("#status, button[data-cell]")
			p.ClickOn(".board")
			p.Run(`document.querySelector('[data-cell="0"]').click()`)
			p.Click("Reset")
			p.WantCount("[data-pending]", 0)
			p.finish()
			p.WantVisible("#status")
			p.Settle()
			p.WantBoard("...", ".X.", "...")
		})
	}
}

func TestNoEarlyPressSpendsTheDailyAttempt(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.stallAt("/treasure/")
	p.Click("Today's map")
	p.WantHidden("button[data-cell]")
	p.Run(`document.querySelectorAll("[data-cell]").forEach((square) => square.click())`)
	p.WantCount("[data-pending]", 0)
	p.finish()
	p.WantVisible("#daily-date")
	p.WantCount(`[data-mark="hidden"]`, 48)
}

func TestTheWorkerWaitsForThePage(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	isWorker := func(asked string) bool { return strings.HasPrefix(asked, "/assets/worker.") }
	p.stallAt("/#vs=expert&as=o")
	p.Settle()
	if asked := p.server.Paths(); slices.ContainsFunc(asked, isWorker) {
		t.Errorf("before the page was ready, it asked for %q", asked)
	}
	p.finish()
	p.WantCount(`[data-mark="x"]`, 1)
	if asked := p.server.Paths(); !slices.ContainsFunc(asked, isWorker) {
		t.Errorf("the worker is not among %q", asked)
	}
}

func TestAPageWithItsStyleAndScriptsFitsIn30KB(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/", "/treasure/"} {
		files := drive.Eval[[]string](open(t, path),
			`[location.href, ...[...document.querySelectorAll("script[src], link[rel=stylesheet]")].map((e) => e.src ?? e.href)]`)
		size := 0
		for _, address := range files {
			content, err := download(address)
			if err != nil {
				t.Fatal(err)
			}
			size += gzippedSize(content)
		}
		t.Logf("%s: %d files, %d bytes gzipped", path, len(files), size)
		if len(files) < 3 || size > 30_000 {
			t.Errorf("%q come to %d bytes gzipped, want a page, style and script within 30,000", files, size)
		}
	}
}
