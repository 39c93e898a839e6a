package e2e

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// rewriting stands in front of the shared site, and makes the replacements in its policy and its text files.
func rewriting(t *testing.T, oldNew ...string) *host.Recorder {
	t.Helper()
	site, err := url.Parse(host.Shared(t).URL)
	if err != nil {
		t.Fatal(err)
	}
	replacer := strings.NewReplacer(oldNew...)
	return host.Record(t, &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(site)
			r.Out.URL.Path = replacer.Replace(r.Out.URL.Path)
			r.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: func(r *http.Response) error {
			r.Header.Set("Content-Security-Policy", replacer.Replace(r.Header.Get("Content-Security-Policy")))
			if !strings.HasPrefix(r.Header.Get("Content-Type"), "text/") {
				return nil
			}
			text, err := io.ReadAll(r.Body)
			_ = r.Body.Close()
			r.Body = io.NopCloser(bytes.NewBufferString(replacer.Replace(string(text))))
			r.Header.Del("Content-Length")
			return err
		},
	})
}

func TestABrowserThatCannotPlayIsToldWhyBeforeAnyDownload(t *testing.T) {
	t.Parallel()
	const tooOld = "This browser is too old"
	for name, browser := range map[string]struct {
		script   string
		rewrites []string
		told     string
	}{
		"no dialogs":   {script: `delete window.HTMLDialogElement`, told: tooOld},
		"no showModal": {script: `delete HTMLDialogElement.prototype.showModal`, told: tooOld},
		"older WebAssembly": {told: tooOld, script: `const { validate } = WebAssembly;
			WebAssembly.validate = (bytes) => validate(bytes.map((byte) => (byte === 0xfc ? 0xff : byte)))`},
		"older syntax and styles":  {rewrites: []string{"??=", "?!=", "aspect-ratio", "unheard-of"}, told: tooOld},
		"Safari 15 under a policy": {rewrites: []string{"'wasm-unsafe-eval'", ""}, told: "security policy"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := rewriting(t, browser.rewrites...)
			p := drive.New(t, server.URL)
			p.Allow("SyntaxError", "WebAssembly")
			p.BeforeLoad(browser.script)
			p.Visit("/")
			p.WantVisible("#load-error")
			p.WantTextContaining("#load-error", browser.told)
			if asked := server.Paths(); slices.ContainsFunc(asked, func(path string) bool { return strings.HasSuffix(path, ".wasm") }) {
				t.Errorf("it asked for %q", asked)
			}
		})
	}
}
