//go:build bench

package bench

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/chromedp/cdproto/network"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// The target is a ratio of at most 1.0, gzipped.
func BenchmarkWebAssemblySize(b *testing.B) {
	game := filepath.Join(host.Export(b, "/"), "assets", "ui.*.wasm")
	floor := read(b, filepath.Join(exportFloor(b), "web", "app.wasm"))
	// The game's are the copies that the export made, with these same settings.
	b.Run("gzip", func(b *testing.B) {
		compare(b, "bytes", float64(len(read(b, game+".gz"))), float64(len(packed(floor, newGzip))))
	})
	b.Run("brotli", func(b *testing.B) {
		compare(b, "bytes", float64(len(read(b, game+".br"))), float64(len(packed(floor, newBrotli))))
	})
}

func newBrotli(w io.Writer) io.WriteCloser {
	return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: 10, LGWin: 24})
}

// timeReady makes readyAt a promise of the time from navigation to data-ready.
// Awaiting it, unlike polling, takes nothing from the page meanwhile.
const timeReady = `window.readyAt = new Promise((resolve) =>
	new MutationObserver(() => resolve(performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] }))`

// The target is a ratio of at most 1.3. On localhost the game's service worker
// first asks whether the port still has this site.
func BenchmarkReturnVisit(b *testing.B) {
	game, floor := gzipped(b, host.Export(b, "/")), gzipped(b, exportFloor(b))
	b.Run("https", func(b *testing.B) { compareReturns(b, host.RecordHTTPS(b, game), host.RecordHTTPS(b, floor)) })
	b.Run("localhost", func(b *testing.B) { compareReturns(b, host.Record(b, game), host.Record(b, floor)) })
}

func compareReturns(b *testing.B, gameHost, floorHost *host.Recorder) {
	game := drive.New(b, gameHost.URL)
	game.Open("/treasure/")
	game.Press(4)
	game.WantCount(drive.Square(4)+`[data-mark="hidden"]`, 0)
	game.Open("/")
	game.Type("#name-x", "Ada")
	game.Press(0, 3, 1, 4, 2)
	game.Click("Reset")
	game.Press(4, 0, 8)
	game.WantBoard("O..", ".X.", "..X")
	game.WantCount("html[data-offline-ready]", 1)

	floor := drive.New(b, floorHost.URL)
	floor.Open("/")
	floor.WaitFor(`(await navigator.serviceWorker.ready) && await caches.match("/web/app.wasm")`)

	returnToGame, returnToFloor := returner(b, game, gameHost, "/"), returner(b, floor, floorHost, "/")
	medians(3, returnToGame, returnToFloor) // The browser fills its caches.
	ofGame, ofFloor := medians(61, returnToGame, returnToFloor)
	compare(b, "ms", ofGame, ofFloor)

	game.Open("/")
	game.WantBoard("O..", ".X.", "..X")
}

// returner returns a function that comes back to a page of a site, and times it.
func returner(b *testing.B, p *drive.Page, server *host.Recorder, page string) func() float64 {
	p.BeforeLoad(timeReady)
	p.Visit("about:blank")
	return func() float64 {
		earlier := len(server.Paths())
		p.Visit(page)
		elapsed := drive.Eval[float64](p, "readyAt")
		p.WaitFor("navigator.serviceWorker.controller")
		p.Visit("about:blank")
		if asked := server.Paths()[earlier:]; slices.ContainsFunc(asked, func(path string) bool { return strings.HasSuffix(path, ".wasm") }) {
			b.Fatalf("this was no return visit: it fetched %q", asked)
		}
		return elapsed
	}
}

const bytesPerSecond, latencyMillis = 1_600_000 / 8, 150

// onSlowPhone opens a tab in a new profile, with a small screen and a slow line.
func onSlowPhone(b *testing.B, site string) *drive.Page {
	p := drive.New(b, site)
	p.Phone(360, 640)
	drive.Call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{
			{Latency: latencyMillis, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond},
		},
	})
	return p
}

// BenchmarkFirstVisit times a newcomer's wait until Go handles input.
func BenchmarkFirstVisit(b *testing.B) {
	newcomer := func(dir, program string) func() float64 {
		site := serve(b, dir).URL
		downloadMillis := 1000 * float64(len(packed(read(b, filepath.Join(dir, program)), newGzip))) / bytesPerSecond
		return func() float64 {
			p := onSlowPhone(b, site)
			p.BeforeLoad(timeReady)
			p.Visit("/")
			elapsed := drive.Eval[float64](p, "readyAt")
			if elapsed < downloadMillis {
				b.Fatalf("ready after %.0f ms, but the download alone should take %.0f", elapsed, downloadMillis)
			}
			// Leaving cuts the service worker's downloads short.
			p.Allow("")
			p.Visit("about:blank")
			return elapsed
		}
	}
	ofGame, ofFloor := medians(3, newcomer(host.Export(b, "/"), "assets/ui.*.wasm"), newcomer(exportFloor(b), "web/app.wasm"))
	compare(b, "ms", ofGame, ofFloor)
}

const firstPaint = `new Promise((resolve) => new PerformanceObserver((list) =>
	list.getEntriesByName("first-contentful-paint").forEach((paint) => resolve(paint.startTime))).observe({ type: "paint", buffered: true }))`

// The target is at most 1,000 ms for the game, which paints its board. The
// floor paints go-app's loading screen.
func BenchmarkFirstPaint(b *testing.B) {
	newcomer := func(site string) func() float64 {
		return func() float64 {
			p := onSlowPhone(b, site)
			p.Visit("/")
			elapsed := drive.Eval[float64](p, firstPaint)
			p.WaitFor(`performance.getEntriesByType("navigation")[0].responseEnd >= 150 && !document.documentElement.hasAttribute("data-ready")`)
			// Leaving cuts the downloads short.
			p.Allow("")
			p.Visit("about:blank")
			return elapsed
		}
	}
	ofGame, ofFloor := medians(7, newcomer(serve(b, host.Export(b, "/")).URL), newcomer(serve(b, exportFloor(b)).URL))
	compare(b, "ms", ofGame, ofFloor)
}
