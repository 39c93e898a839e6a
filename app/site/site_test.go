package site_test

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ninesquares/ninesquares/app/site"
)

// tinySources is a module with three trivial programs, one of which links a
// library, and a library that only the prerenderer uses. It has the checkout's esbuild.
func tinySources(t *testing.T) fstest.MapFS {
	t.Helper()
	requirements, err := exec.CommandContext(t.Context(), "go", "list", "-m", "github.com/evanw/esbuild", "golang.org/x/sys").Output()
	if err != nil {
		t.Fatal(err)
	}
	sums, err := os.ReadFile("../../go.sum")
	if err != nil {
		t.Fatal(err)
	}
	sources := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod": `module tiny
			go 1.26
			require (
				example.com/linked v1.2.3
				example.com/native v1.0.0
				` + string(requirements) + `
			)
			replace example.com/linked => ./engine/linked
			replace example.com/native => ./engine/native`,
		"go.sum":                 string(sums),
		"engine/linked/go.mod":   "module example.com/linked",
		"engine/linked/LICENSE":  "Terms of the linked library.",
		"engine/linked/code.go":  "package linked",
		"engine/native/go.mod":   "module example.com/native",
		"engine/native/code.go":  "package native",
		"app/cmd/ui/main.go":     `package main; import _ "example.com/linked"; func main() {}`,
		"app/cmd/worker/main.go": `package main; import _ "example.com/linked"; func main() { println() }`,
		"app/cmd/prerender/main.go": `package main; import ("os"; _ "example.com/native")
			func main() { os.Stdout.WriteString("[{\"body\":\"<p>at " + os.Args[1] + "</p>\"}]") }`,
		"web/page.html":            `<head><script data-base="{{.Base}}"></script></head>{{.Body}}`,
		"web/404.html":             "lost",
		"web/browsers.json":        `{"safari": "15.4"}`,
		"web/style.css":            "",
		"web/icons/icon.svg":       "<svg/>",
		"web/js/loader.js":         "",
		"web/js/not-found.js":      "",
		"web/js/worker.js":         "",
		"web/js/service-worker.js": "",
		"web/icons/apple.png":      "",
		"web/manifest.json":        "{}",
		"web/lang/en.json":         `{"language.tag": "en"}`,
	} {
		sources[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return sources
}

// useEmptyCache moves the site's cache, and leaves Go's own where it is.
func useEmptyCache(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short skips the tests that build a site")
	}
	goCache, err := exec.CommandContext(t.Context(), "go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
	dir := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
}

// A transcript passes on each line that is printed.
type transcript chan string

func (lines transcript) Write(line []byte) (int, error) {
	lines <- string(line)
	return len(line), nil
}

// visit runs a server, and returns what it printed and the named file.
func visit(t *testing.T, name string, serve func(context.Context, io.Writer) error) (printed, body string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	lines, stopped := make(transcript, 100), make(chan error, 1)
	go func() { stopped <- serve(ctx, lines) }()
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)
	for !address.MatchString(printed) {
		select {
		case line := <-lines:
			printed += line
		case err := <-stopped:
			t.Fatalf("stopped before serving: %v", err)
		}
	}
	response, err := http.Get(address.FindString(printed) + name)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	stop()
	if err := <-stopped; err != nil {
		t.Errorf("stopping: %v", err)
	}
	return printed, string(content)
}

func serving(sources fs.FS) func(context.Context, io.Writer) error {
	return func(ctx context.Context, out io.Writer) error {
		return site.ServeConfig{}.Serve(ctx, sources, "127.0.0.1:0", out)
	}
}

func TestOnlyAChangeToTheProgramsCompilesAgain(t *testing.T) {
	useEmptyCache(t)
	sources := tinySources(t)
	// The first build has to differ from any that an earlier run left.
	sources["engine/run.txt"] = &fstest.MapFile{Data: []byte(t.TempDir())}
	visit(t, "", serving(sources))
	for name, want := range map[string]bool{
		"web/css/board.css":         false,
		"app/cmd/ui/main_test.go":   false,
		"app/cmd/ui/testdata/seed":  false,
		"app/cmd/ui/.main.go.swp":   false,
		"app/e2e/doc.go":            false,
		"app/site/site.go":          false,
		"engine/linked/addition.go": true,
	} {
		sources[name] = &fstest.MapFile{Data: []byte("package linked")}
		printed, page := visit(t, "", serving(sources))
		if compiled := strings.Contains(printed, "Compiling"); compiled != want || !strings.Contains(page, "<p>at /</p>") {
			t.Errorf("after adding %s: printed %q and served %q; want compiling to be %v", name, printed, page, want)
		}
	}
}

func TestNoticesCoverGoAndExactlyTheLinkedModules(t *testing.T) {
	useEmptyCache(t)
	_, notices := visit(t, "licenses.txt", serving(tinySources(t)))
	for text, want := range map[string]int{
		"The Go Authors":               1,
		"example.com/linked v1.2.3":    1,
		"Terms of the linked library.": 1,
		"example.com/native":           0,
	} {
		if got := strings.Count(notices, text); got != want {
			t.Errorf("%q appears %d times, want %d, in:\n%s", text, got, want, notices)
		}
	}
}

func TestABuildThatFailsNamesTheCause(t *testing.T) {
	useEmptyCache(t)
	for _, test := range []struct{ file, text, want string }{
		{"app/cmd/ui/main.go", "package main\nfunc main() { oops }", "main.go:2:15: undefined: oops"},
		{"app/cmd/prerender/main.go", `package main; func main() { panic("no board") }`, "panic: no board"},
		{"app/cmd/ui/main.go", `package main; import _ "example.com/native"; func main() {}`, "licence of example.com/native"},
		{"web/js/loader.js", `import { a } from "./missing.js"; a();`, "web/js/loader.js:1:18"},
		{"web/js/loader.js", `import { a } from "./worker.js"; a();`, `Import "a"`},
		{"web/style.css", "a { color: red", "web/style.css:1:14"},
		{"web/browsers.json", "[]", "web/browsers.json"},
	} {
		sources := tinySources(t)
		sources[test.file].Data = []byte(test.text)
		err := site.ExportConfig{}.Export(t.Context(), sources, t.TempDir(), io.Discard)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestScriptsAndStylesAreJoinedAndLoweredToTheSupportedBrowsers(t *testing.T) {
	useEmptyCache(t)
	sources := tinySources(t)
	for name, text := range map[string]string{
		"web/js/not-found.js":   `import { Greeter } from "./lib/greeter.js"; new Greeter(BUILD); // A comment.`,
		"web/js/lib/greeter.js": `export class Greeter { static { console.log("/* no comment */"); } }`,
		"web/style.css":         `@import "css/z.css"; @import "css/a.css";`,
		"web/css/z.css":         `z { b { user-select: none } }`,
		"web/css/a.css":         `@media (width >= 1px) { a { top: 0 } }`,
	} {
		sources[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, c := range []struct {
		browsers, style string
		staticBlock     bool
	}{
		{`{"safari": "15.4"}`, "z b{-webkit-user-select:none;user-select:none}@media(min-width:1px){a{top:0}}\n", false},
		{`{"chrome": "130"}`, "z{b{user-select:none}}@media(width>=1px){a{top:0}}\n", true},
	} {
		sources["web/browsers.json"].Data = []byte(c.browsers)
		dir := t.TempDir()
		if err := (site.ExportConfig{}).Export(t.Context(), sources, dir, io.Discard); err != nil {
			t.Fatal(err)
		}
		if style := readAsset(t, dir, "style.*.css"); style != c.style {
			t.Errorf("for %s the style is %q, want %q", c.browsers, style, c.style)
		}
		script := readAsset(t, dir, "not-found.*.js")
		for text, want := range map[string]bool{"/* no comment */": true, "const BUILD=": true, "A comment": false, "import": false, "static{": c.staticBlock} {
			if strings.Contains(script, text) != want {
				t.Errorf("for %s, want %q to be there: %t, in %s", c.browsers, text, want, script)
			}
		}
	}
}

func readAsset(t *testing.T, dir, pattern string) string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(dir, "assets", pattern))
	if err != nil || len(names) != 1 {
		t.Fatalf("%s matches %q: %v", pattern, names, err)
	}
	content, err := os.ReadFile(names[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestAnExportIsReproducibleAndServedUnderItsBase(t *testing.T) {
	useEmptyCache(t)
	sources := tinySources(t)
	first, second := t.TempDir(), filepath.Join(t.TempDir(), "new", "folder")
	if err := (site.ExportConfig{Base: "games"}).Export(t.Context(), sources, first, io.Discard); err != nil {
		t.Fatal(err)
	}
	// This compiles again, in another folder and with flags that must not count.
	sources["engine/unused.txt"] = &fstest.MapFile{}
	t.Setenv("GOFLAGS", "-gcflags=all=-N")
	if err := (site.ExportConfig{Base: "/games/"}).Export(t.Context(), sources, second, io.Discard); err != nil {
		t.Fatal(err)
	}
	files := readAll(t, first)
	if !maps.EqualFunc(files, readAll(t, second), bytes.Equal) {
		t.Error("two exports differ")
	}
	for _, name := range []string{"404.html", "licenses.txt.gz", "licenses.txt.br"} {
		if files[name] == nil {
			t.Errorf("%s is missing", name)
		}
	}

	t.Setenv("PATH", "")
	printed, page := visit(t, "", func(ctx context.Context, out io.Writer) error {
		return site.ServeConfig{Dir: first}.Serve(ctx, nil, "127.0.0.1:0", out)
	})
	if !strings.Contains(printed, "/games/\n") || !strings.Contains(page, "<p>at /games/</p>") {
		t.Errorf("printed %q and served %q, want both under /games/", printed, page)
	}
}

func readAll(t *testing.T, dir string) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestARunningServerFollowsAnExportToItsNewBase(t *testing.T) {
	dir := t.TempDir()
	exportFor := func(base string) {
		if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte(`<script data-base="`+base+`">`), 0o644); err != nil {
			t.Error(err)
		}
	}
	exportFor("/")
	_, page := visit(t, "new/", func(ctx context.Context, out io.Writer) error {
		// The address is printed once the server has read the first base.
		return site.ServeConfig{Dir: dir}.Serve(ctx, nil, "127.0.0.1:0", writerFunc(func(line []byte) (int, error) {
			exportFor("/new/")
			return out.Write(line)
		}))
	})
	if !strings.Contains(page, `data-base="/new/"`) {
		t.Errorf("served %q at the new base", page)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(text []byte) (int, error) { return f(text) }
