//go:build nginx

package e2e

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// nginxMain stands for a system's nginx.conf, keeping every file in one folder.
const nginxMain = `daemon off; master_process off; pid nginx.pid; error_log stderr info;
events { worker_connections 1024; }
http {
	include %s; access_log off;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	%s
}`

// manualBlock returns the first configuration in the manual that holds text.
func manualBlock(t *testing.T, text string) string {
	t.Helper()
	manual := string(contentOf(t, filepath.Join(host.Root(t), "docs", "hosting.md")))
	for _, rest := range strings.Split(manual, "```nginx\n")[1:] {
		if block, _, _ := strings.Cut(rest, "```"); strings.Contains(block, text) {
			return block
		}
	}
	t.Fatalf("no configuration in the manual has %q", text)
	return ""
}

// runNginx runs a configuration after changes, which are pairs of an old and a new text.
func runNginx(t *testing.T, config string, changes ...string) {
	t.Helper()
	for change := range slices.Chunk(changes, 2) {
		if !strings.Contains(config, change[0]) {
			t.Fatalf("the manual's configuration lacks %q:\n%s", change[0], config)
		}
	}
	config = strings.NewReplacer(changes...).Replace(config)
	build, err := exec.Command("nginx", "-V").CombinedOutput()
	confPath := regexp.MustCompile(`--conf-path=(\S+)`).FindSubmatch(build)
	if confPath == nil {
		t.Fatalf("this test needs nginx on the PATH, built with a --conf-path (%v): %s", err, build)
	}
	dir, types := t.TempDir(), filepath.Join(filepath.Dir(string(confPath[1])), "mime.types")
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxMain, types, config), 0o644); err != nil {
		t.Fatal(err)
	}
	// It is listening by the time it logs its limits.
	host.Launch(t, exec.Command("nginx", "-p", dir, "-c", "nginx.conf")).WaitOutput("getrlimit")
}

// startNginx runs the manual's server block for a static site, with another port and folder.
func startNginx(t *testing.T) (site string) {
	t.Helper()
	export, address := t.TempDir(), host.FreeAddress(t)
	challenge := fstest.MapFS{".well-known/acme-challenge/token": {}, ".well-known/.private": {}, ".git/config": {}}
	for _, files := range []fs.FS{os.DirFS(host.Export(t, "/")), challenge} {
		if err := os.CopyFS(export, files); err != nil {
			t.Fatal(err)
		}
	}
	runNginx(t, manualBlock(t, "gzip_static"), "listen 80", "listen "+address, "/var/www/ninesquares", export)
	return "http://" + address
}

func TestNginxAsTheManualConfiguresIt(t *testing.T) {
	site := startNginx(t)
	p := drive.New(t, site)
	playBothGames(p)
	p.WantCount("html[data-offline-ready]", 1)

	programs, _ := filepath.Glob(filepath.Join(host.Export(t, "/"), "assets", "ui.*.wasm"))
	if len(programs) != 1 {
		t.Fatalf("the page's WebAssembly is %q", programs)
	}
	// Each answer reads: status, type, whether it came gzipped, caching.
	for path, want := range map[string]string{
		"/":                                     "200 text/html true no-cache",
		"/treasure":                             "200 text/html true no-cache",
		"/assets/" + filepath.Base(programs[0]): "200 application/wasm true public, max-age=31536000, immutable",
		"/assets/":                              "404 text/html true ",
		"/.well-known/acme-challenge/token":     "200 text/plain false no-cache",
		"/.well-known/.private":                 "404 text/html true ",
		"/.git/config":                          "404 text/html true ",
		"/.ninesquares-files":                   "404 text/html true ",
		"/nowhere":                              "404 text/html true ",
	} {
		response, err := http.Get(site + path)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		header := response.Header
		got := fmt.Sprintf("%d %s %t %s", response.StatusCode, header.Get("Content-Type"), response.Uncompressed, header.Get("Cache-Control"))
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
