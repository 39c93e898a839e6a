package livereload

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

func save(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestPagesHearOfEachBuildAndOutliveAFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "web/js/dev.js", "reload")
	// The source is in a folder that does not exist yet, so the first build fails.
	const source = "app/new/page.txt"
	handler, err := Start(t.Context(), ".", io.Discard, func() (bundle.Files, error) {
		text, err := os.ReadFile(source)
		if err != nil || string(text) == "typo" {
			return nil, errors.New("cannot build " + string(text))
		}
		return bundle.Files{"index.html": append([]byte("<head></head>"), text...)}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client := http.Client{Timeout: time.Minute}
	get := func(path string) io.Reader {
		response, err := client.Get(server.URL + path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { response.Body.Close() })
		return response.Body
	}

	events := bufio.NewScanner(get(eventsPath))
	// await reads events until one has this error, and the page this ending.
	await := func(failure, ending string) status {
		t.Helper()
		for events.Scan() {
			var got status
			if json.Unmarshal([]byte(strings.TrimPrefix(events.Text(), "data: ")), &got) != nil || got.Error != failure {
				continue
			}
			page, _ := io.ReadAll(get("/"))
			if strings.HasSuffix(string(page), ending) && strings.Contains(string(page), `data-version="`+got.Version) {
				return got
			}
		}
		t.Fatalf("never heard %q for a page ending in %q: %v", failure, ending, events.Err())
		return status{}
	}

	await("cannot build ", "</html>")
	if script, _ := io.ReadAll(get("/" + scriptName)); string(script) != "reload" {
		t.Errorf("the reloading script is %q", script)
	}
	save(t, source, "one")
	first := await("", "one")
	save(t, source, "typo")
	await("cannot build typo", "one")
	save(t, source, "two")
	if second := await("", "two"); second.Version == first.Version {
		t.Error("the page changed and its version did not")
	}
}

func TestOnlySourcesCountAsEdits(t *testing.T) {
	for name, want := range map[string]bool{
		"go.mod":                 true,
		"web/css/board.css":      true,
		"engine/new":             true,
		"README.md":              false,
		"dist/site/index.html":   false,
		".git/index":             false,
		"web/css/.board.css.swp": false,
		"web/css/board.css~":     false,
	} {
		if isSource("checkout", filepath.Join("checkout", name)) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
