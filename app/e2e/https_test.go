package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// These tests take the path through the service worker that players get: away
// from localhost, it shows what it has stored without waiting for the host.

// absenceNote is where the service worker notes since when the site is missing from its host.
const absenceNote = `"/ninesquares-sw.js?missing-since"`

// recompressingPictures serves files as an optimising host does: the same picture in other bytes.
func recompressingPictures(files http.Handler) http.Handler {
	altered := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		original := httptest.NewRecorder()
		files.ServeHTTP(original, r)
		w.Header().Set("Content-Type", original.Header().Get("Content-Type"))
		_, _ = w.Write(append(original.Body.Bytes(), '\n')) // A browser that left fails its test.
	})
	return replacing(".png", altered, replacing(".svg", altered, files))
}

// asInSafari15 serves the service worker without what Safari gained in 16 and
// 16.4. There a lookbehind is a syntax error, which stops the whole script.
func asInSafari15(files http.Handler) http.Handler {
	return replacing("-sw.js", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		original := httptest.NewRecorder()
		files.ServeHTTP(original, r)
		script := strings.NewReplacer("(?<=", "(?!!(", "(?<!", "(?!!(").Replace(original.Body.String())
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, "delete AbortSignal.timeout; delete AbortSignal.any;\n"+script)
	}), files)
}

func TestOverHTTPSItInstallsUpdatesAndPlaysOfflineThoughPicturesAreRecompressed(t *testing.T) {
	t.Parallel()
	edited := editedFiles(t)
	server := host.ServeHTTPS(t, recompressingPictures(plainFiles(t, "/")))
	p := openStored(t, server.URL)
	p.WaitFor(`location.origin.startsWith("https://games.test:")`)
	p.Press(4)
	server.Deploy(recompressingPictures(edited))
	p.Reload()
	updateOffline(t, p, server.Stop)
	p.WantBoard("...", ".X.", "...")
	playBothGames(p)
}

func TestOverHTTPSOnlyALongAbsenceRetiresTheOfflineCopy(t *testing.T) {
	t.Parallel()
	files := asInSafari15(plainFiles(t, "/"))
	server := host.ServeHTTPS(t, files)
	p := openStored(t, server.URL)
	p.Allow("fetching the script", "unsupported MIME type", "favicon.ico")
	visitWith := func(handler http.Handler, missing bool) {
		t.Helper()
		server.Deploy(handler)
		p.Reload()
		p.WaitFor(fmt.Sprintf(`Boolean(await caches.match(%s)) === %t`, absenceNote, missing))
		waitStored(p)
	}

	visitWith(http.NotFoundHandler(), true)
	choose(p, "Expert") // The computer's files are fetched only now.
	p.Press(0)
	p.WantBoard("X..", ".O.", "...")

	// A host that is back is forgiven, however long it was away.
	backdateAbsence(p, 15)
	visitWith(files, false)
	visitWith(anotherProject, true)
	backdateAbsence(p, 13)
	visitWith(anotherProject, true)

	backdateAbsence(p, 2)
	p.Visit("/")
	p.WantText("h1", "Another project")
	p.WaitFor(noServiceWorker + ` && (await caches.keys()).length === 0`)
}

// backdateAbsence stands for days going by: a test cannot set a service worker's clock.
func backdateAbsence(p *drive.Page, days int) {
	p.Run(fmt.Sprintf(`const cache = await caches.open((await caches.keys())[0]);
		const since = await (await cache.match(%[1]s)).json();
		await cache.put(%[1]s, new Response(String(since - %d * 24 * 60 * 60 * 1000)))`, absenceNote, days))
}
