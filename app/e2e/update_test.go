package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// countReviews counts the times that the loader has reported to Go, so that a
// test can wait for a report with no news in it.
const countReviews = `
	window.reviews = 0;
	addEventListener("DOMContentLoaded", () => {
		let onchange;
		Object.defineProperty(ninesquares, "onchange", {
			set: (f) => { onchange = f; },
			get: () => () => { reviews++; onchange?.(); },
		});
	});`

// checkAndWait has the browser look for a new version, and yields the state in which its install ends.
const checkAndWait = `(async () => {
	const { installing } = await (await navigator.serviceWorker.ready).update();
	return installing ? new Promise((done) => installing.addEventListener("statechange", () => done(installing.state))) : "none";
})()`

func editedFiles(t *testing.T) http.Handler {
	t.Helper()
	return http.FileServer(http.Dir(host.EditedExport(t)))
}

// replacing serves files, but for those whose path contains part.
func replacing(part string, replacement, files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, part) {
			replacement.ServeHTTP(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	})
}

func returnToTab(p *drive.Page) { p.Run(`document.dispatchEvent(new Event("visibilitychange"))`) }

func wantOffer(p *drive.Page) { p.WantTextContaining("#notices", "A new version is ready") }

func wantEdited(t *testing.T, p *drive.Page, want bool) {
	t.Helper()
	if got := drive.Eval[bool](p, "window.edited === true"); got != want {
		t.Fatalf("the page runs the edited code: %t, want %t", got, want)
	}
}

// updateOffline accepts the edited version, which has to be on offer and wholly stored.
func updateOffline(t *testing.T, p *drive.Page, stopServer func()) {
	t.Helper()
	wantOffer(p)
	wantEdited(t, p, false)
	goOffline(p, stopServer)
	p.Reloads(func() { p.Click("Update") })
	wantEdited(t, p, true)
}

func TestAChangeToTheGoCodeWaitsForUpdate(t *testing.T) {
	t.Parallel()
	edited := editedFiles(t)
	server := host.ServeStatic(t, plainFiles(t, "/"))
	p := openStored(t, server.URL)
	p.Press(4)
	before := len(server.Paths())
	server.Deploy(edited)
	returnToTab(p)
	wantOffer(p)
	assets := slices.DeleteFunc(server.Paths()[before:], func(path string) bool {
		return !strings.HasPrefix(path, "/assets/") || strings.HasPrefix(path, "/assets/icon")
	})
	if len(assets) != 2 {
		t.Errorf("the update downloaded %q, want only the page's program and its loader", assets)
	}

	p.Reload()
	updateOffline(t, p, server.Stop)
	waitStored(p)
	p.WantBoard("...", ".X.", "...")
	p.WantCount(".notice", 0)
	if names := cacheNames(p); len(names) != 1 {
		t.Errorf("the caches are %q, want the new version's alone", names)
	}
}

func TestUpdateReloadsOnlyItsOwnTab(t *testing.T) {
	t.Parallel()
	edited := host.EditedExport(t)
	server := host.ServeExported(t, host.Export(t, "/"))
	p := openStored(t, server.URL)
	other := p.NewTab()
	other.Open("/")
	waitStored(other)
	server.Deploy(edited)
	returnToTab(p)
	p.Reloads(func() { p.Click("Update") })
	wantEdited(t, p, true)
	waitStored(p)

	goOffline(other, server.Stop)
	wantOffer(other)
	choose(other, "Expert")
	other.Press(0)
	other.WantBoard("X..", ".O.", "...")
	other.WaitFor(`(await fetch(document.querySelector("script").src)).ok`) // An asset that only the old version has.
	wantEdited(t, other, false)
	other.Reloads(func() { other.Click("Update") })
	wantEdited(t, other, true)
}

func TestTheSameSourcesExportedAgainAreNoUpdate(t *testing.T) {
	t.Parallel()
	server := host.ServeExported(t, host.Export(t, "/"))
	again := t.TempDir()
	if out, err := commandIn(again, host.Program(t), "export", "-out", again).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	p := openStored(t, server.URL)
	server.Deploy(again)
	if state := drive.Eval[string](p, checkAndWait); state != "none" {
		t.Errorf("a new service worker is %s", state)
	}
	p.Reload()
	waitStored(p)
	p.WantCount(".notice", 0)
}

func TestAnUpdateThatFailsHalfwayLeavesTheOldVersionWhole(t *testing.T) {
	t.Parallel()
	old, edited := plainFiles(t, "/"), editedFiles(t)
	cutShort := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000000")
		_, _ = w.Write(make([]byte, 500000)) // The connection is to fail anyway.
	})
	server := host.ServeStatic(t, old)
	p := openStored(t, server.URL)
	p.Allow("the host does not have", "Failed to fetch")
	stored := cacheNames(p)
	for name, broken := range map[string]http.Handler{
		"the connection drops": replacing("/ui.", cutShort, edited),
		"a file is wrong":      replacing("/ui.", anotherProject, edited),
		"a page is still old":  replacing("/treasure/", old, edited),
	} {
		server.Deploy(broken)
		if state := drive.Eval[string](p, checkAndWait); state != "redundant" {
			t.Fatalf("when %s, the new version is %s", name, state)
		}
		if names := cacheNames(p); !slices.Equal(names, stored) {
			t.Fatalf("when %s, the caches are %q, want %q", name, names, stored)
		}
	}
	goOffline(p, server.Stop)
	p.Reload()
	waitStored(p)
	p.WantCount(".notice", 0)
	playBothGames(p)
	wantEdited(t, p, false)
}

func TestRunningAgainAfterAnEditShowsTheEditAtOnce(t *testing.T) {
	t.Parallel()
	server := host.Serve(t)
	p := openStored(t, server.URL)
	stopUnder(p, server.Stop)
	server.StartEdited(t)
	p.Reload()
	wantEdited(t, p, true)
	waitStored(p)
	p.WantCount(".notice", 0)

	goOffline(p, server.Stop)
	p.Reload()
	wantEdited(t, p, true)
}

func TestDevRemovesAnEarlierServiceWorker(t *testing.T) {
	t.Parallel()
	server := host.Serve(t)
	p := openStored(t, server.URL)
	p.Allow("/_dev/events") // The stream breaks when dev is stopped.
	stopUnder(p, server.Stop)
	addr := strings.Trim(strings.TrimPrefix(server.URL, "http:"), "/")
	p.Open(host.Launch(t, commandIn(host.Checkout(t), host.Program(t), "dev", "-addr", addr)).URL())
	p.WantCount("script[data-events]", 1)
	p.WaitFor(noServiceWorker + ` && (await caches.keys()).length === 0`)
}
