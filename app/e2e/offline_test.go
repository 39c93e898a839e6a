package e2e

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

const noServiceWorker = `(await navigator.serviceWorker.getRegistrations()).length === 0`

var anotherProject = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, "<!doctype html><h1>Another project</h1>") // A browser that left fails its test.
})

func waitStored(p *drive.Page) { p.WantCount("html[data-offline-ready]", 1) }

// openStored returns a newcomer's tab, once the site is ready to play offline.
func openStored(t *testing.T, site string) *drive.Page {
	t.Helper()
	p := drive.New(t, site)
	p.Open("/")
	waitStored(p)
	return p
}

// stopUnder stops the server of an open page. The site has to be stored first:
// its downloads go on after it is ready to play.
func stopUnder(p *drive.Page, stopServer func()) {
	p.Allow("fetching the script") // The browser checks for a new service worker when it likes.
	stopServer()
}

// goOffline leaves the browser with nothing but what the site has stored.
func goOffline(p *drive.Page, stopServer func()) {
	stopUnder(p, stopServer)
	drive.Call(p, network.ClearBrowserCache, cdp.Empty{})
}

func cacheNames(p *drive.Page) []string { return drive.Eval[[]string](p, "caches.keys()") }

func TestOneVisitIsEnoughToPlayOffline(t *testing.T) {
	t.Parallel()
	server := host.Serve(t, "-dir", host.Export(t, nestedBase))
	p := openStored(t, server.URL)
	p.Click("Settings")
	p.WantText("#offline", "Ready to play offline")
	goOffline(p, server.Stop)

	for _, path := range []string{"/treasure", "/treasure?a=b", "/treasure/?fbclid=abc", "/treasure/index.html"} {
		p.Open(path)
		p.WantBoard("???", "???", "???")
		waitStored(p)
	}
	for path, tab := range map[string]string{"/today": "Today", "/records/": "Records"} {
		p.Open(path)
		p.WantText(".tabs [aria-current]", tab)
		p.WantVisible(".page")
	}
	for _, path := range []string{"/?fbclid=abc", "/index.html", "/index"} {
		p.Open(path)
		p.WantBoard("...", "...", "...")
	}
	playBothGames(p)
	p.Click("Help")
	p.WantVisible("dialog[open] .dialog-body")
	p.Allow("favicon.ico") // A text file names no icon, so the browser guesses.
	p.Visit("/licenses.txt")
	p.WantTextContaining("body", "The Go Authors")
}

func TestAFirstVisitDownloadsEachProgramOnceAndNoScreenshot(t *testing.T) {
	t.Parallel()
	server := host.ServeStatic(t, plainFiles(t, "/"))
	openStored(t, server.URL)
	programs := slices.DeleteFunc(server.Paths(), func(path string) bool {
		return !strings.HasSuffix(path, ".wasm") && !strings.Contains(path, "screenshot")
	})
	if len(programs) != 2 || !strings.Contains(programs[0], "/ui.") || !strings.Contains(programs[1], "/worker.") {
		t.Errorf("downloaded %q, want the page's program and then the worker's", programs)
	}
}

func TestASiteThatIsNotWhollyStoredDoesNotSaySo(t *testing.T) {
	t.Parallel()
	files := plainFiles(t, "/")
	server := host.ServeStatic(t, replacing("/maskable.", anotherProject, files))
	p := drive.New(t, server.URL)
	p.Allow("the host does not have")
	p.BeforeLoad(countReviews)
	p.Open("/")
	p.WaitFor(`reviews > 0 && ` + noServiceWorker + ` && (await caches.keys()).length === 0`)
	p.Click("Settings")
	p.WantVisible("dialog .toggle")
	p.WantCount("html[data-offline-ready], #offline", 0)

	server.Deploy(files)
	returnToTab(p)
	waitStored(p)
}

func TestACacheThatANeighbourDeletedIsFilledAgain(t *testing.T) {
	t.Parallel()
	server := host.ServeStatic(t, plainFiles(t, "/"))
	p := openStored(t, server.URL)
	p.Run(`for (const name of await caches.keys()) await caches.delete(name)`)
	p.Reload()
	waitStored(p)
	goOffline(p, server.Stop)
	playBothGames(p)
}

func TestNeighboursOnTheOriginAreUntouched(t *testing.T) {
	t.Parallel()
	const expired = `{"value":1,"expiresAt":"2020-01-01T00:00:00Z"}`
	origin := http.NewServeMux()
	origin.Handle("/", plainFiles(t, "/"))
	origin.Handle(nestedBase, plainFiles(t, nestedBase))
	origin.Handle("/other/", anotherProject)
	server := host.ServeStatic(t, origin)
	p := drive.New(t, server.URL)
	p.Allow("favicon.ico")
	p.Visit("/other/")
	p.WantText("h1", "Another project")
	p.Run(`localStorage.other = '` + expired + `'; await (await caches.open("other")).put("/", new Response("theirs"))`)

	for square, base := range []string{"/", nestedBase} {
		p.Open(base)
		waitStored(p)
		p.WantBoard("...", "...", "...")
		p.Press(square)
		p.WantCount(`[data-mark="x"]`, 1)
	}
	p.Open("/")
	waitStored(p)
	p.WantBoard("X..", "...", "...")

	// The copy at the root goes away, and takes only what is its own.
	origin = http.NewServeMux()
	origin.Handle("/{$}", anotherProject)
	server.Deploy(origin)
	p.Visit("/")
	p.WantText("h1", "Another project")
	if names := cacheNames(p); len(names) != 2 || !strings.HasPrefix(names[1], "ninesquares:"+nestedBase) {
		t.Errorf("the caches are %q, want the other app's and the second copy's", names)
	}
	p.WaitFor(`localStorage.other === '` + expired + `' && await (await caches.match("/")).text() === "theirs"`)
	goOffline(p, server.Stop)
	p.Open(nestedBase)
	p.WantBoard(".X.", "...", "...")
}

func TestAnotherProjectOnThePortShowsAtOnce(t *testing.T) {
	t.Parallel()
	server := host.ServeStatic(t, plainFiles(t, "/"))
	p := openStored(t, server.URL)
	server.Deploy(anotherProject)
	p.Visit("/")
	p.WantText("h1", "Another project")
	p.WaitFor(noServiceWorker + ` && (await caches.keys()).length === 0`)
}

func TestACopyThatIsRemovedWhileItChecksItsFilesLeavesNoCache(t *testing.T) {
	t.Parallel()
	server := host.ServeStatic(t, plainFiles(t, "/"))
	asking := openStored(t, server.URL)
	asking.Allow("404") // Its worker looks for the files that have gone.
	// Each question has the worker check its files, so some checks are under way at any moment.
	asking.Run(`const worker = navigator.serviceWorker.controller;
		const ask = () => new Promise((answered) => {
			const { port1, port2 } = new MessageChannel();
			port1.onmessage = ({ data }) => answered(data.stored);
			worker.postMessage({}, [port2]);
		});
		window.askedUntilGone = Promise.all(Array.from({ length: 4 }, async () => { while (await ask()); }));`)
	server.Deploy(anotherProject)
	p := asking.NewTab()
	p.Visit("/")
	p.WantText("h1", "Another project")
	asking.Run(`await askedUntilGone`)
	if names := cacheNames(p); len(names) > 0 {
		t.Errorf("the caches %q are left", names)
	}
}

func TestAFailingHostIsNotTakenForGone(t *testing.T) {
	t.Parallel()
	server := host.ServeStatic(t, plainFiles(t, "/"))
	p := openStored(t, server.URL)
	p.Allow("fetching the script")
	server.Deploy(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	p.Reload()
	waitStored(p)
}

func TestWithoutServiceWorkersItPlaysAndFetchesTheComputerEarly(t *testing.T) {
	t.Parallel()
	p := drive.New(t, host.Shared(t).URL)
	p.BeforeLoad(`delete Navigator.prototype.serviceWorker`)
	p.Open("/")
	p.WaitFor(`performance.getEntriesByType("resource").some(({name}) => /worker\.\w+\.wasm$/.test(name))`)
	playBothGames(p)
	p.Click("Settings")
	p.WantVisible("dialog .toggle")
	p.WantCount("html[data-offline-ready], #offline", 0)
}
