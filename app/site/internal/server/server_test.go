package server

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

const wasm = "assets/ui.0123456789ab.wasm"

var site = bundle.Files{
	"index.html":          []byte("home"),
	"index.html.gz":       []byte("home in gzip"),
	"treasure/index.html": []byte("treasure"),
	"404.html":            []byte("lost"),
	".private":            []byte("private"),
	"assets/photo.png":    []byte("photo"),
	wasm:                  []byte("wasm"),
	wasm + ".gz":          []byte("wasm in gzip"),
	wasm + ".br":          []byte("wasm in br"),
}

// ask sends a request, with headers as pairs of name and value.
func ask(t *testing.T, site Site, method, target string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), method, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	Handler(site, "/games/").ServeHTTP(response, request)
	return response
}

func TestPathsLeadToPagesRedirectsOrTheLostPage(t *testing.T) {
	for target, want := range map[string]string{
		"/games/":                       "200 home",
		"/games/index.html?fbclid=1":    "200 home",
		"/games/treasure/":              "200 treasure",
		"/games/treasure?a=b":           "301 /games/treasure/?a=b",
		"/games":                        "301 /games/",
		"/":                             "302 /games/",
		"/treasure/":                    "404 lost",
		"/games/assets":                 "404 lost",
		"/games/assets/":                "404 lost",
		"/games/.private":               "404 lost",
		"/games//treasure":              "404 lost",
		"/games/treasure/../index.html": "404 lost",
	} {
		response := ask(t, site, http.MethodGet, target)
		result := response.Header().Get("Location")
		if result == "" {
			result = response.Body.String()
		}
		if got := strconv.Itoa(response.Code) + " " + result; got != want {
			t.Errorf("%s: %s, want %s", target, got, want)
		}
		if policy := response.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
			t.Errorf("%s: the policy is %q", target, policy)
		}
	}
}

func TestOnlyContentNamedFilesAreCachedForLong(t *testing.T) {
	for name, want := range map[string]string{
		"":                            "text/html; charset=utf-8 | no-cache",
		wasm:                          "application/wasm | public, max-age=31536000, immutable",
		"assets/photo.png":            "image/png | no-cache",
		"assets/ui.ffffffffffff.wasm": "text/html; charset=utf-8 | no-cache",
	} {
		header := ask(t, site, http.MethodGet, "/games/"+name, "Accept-Encoding", "gzip").Header()
		if got := header.Get("Content-Type") + " | " + header.Get("Cache-Control"); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

func TestThePreferredCopyIsSentAndOfEqualsTheSmallest(t *testing.T) {
	for accept, encoding := range map[string]string{
		"":                  "",
		"identity":          "",
		"gzip, deflate":     "gzip",
		"gzip, deflate, br": "br",
		"GZIP, br ; q=0.0":  "gzip",
		"br;q=0.5":          "br",
		"*":                 "br",
		"*, br;q=0":         "gzip",
		"*;q=0":             "",

		"gzip;q=1, br;q=0.1":    "gzip",
		"br;q=0.9, gzip":        "gzip",
		"gzip;q=0.5, br;q=0.5":  "br",
		"br;q=0.2, *;q=0.5":     "gzip",
		"identity, gzip;q=0.5":  "",
		"identity;q=0.1, gzip":  "gzip",
		"zstd, gzip;q=0.001":    "gzip",
		"br;q=NaN, gzip;q=0.1":  "gzip",
		"br;q=many, gzip;q=0.1": "gzip",
	} {
		response := ask(t, site, http.MethodGet, "/games/"+wasm, "Accept-Encoding", accept)
		header, want := response.Header(), strings.TrimSuffix("wasm in "+encoding, " in ")
		if response.Body.String() != want || header.Get("Content-Encoding") != encoding ||
			header.Get("Content-Length") != strconv.Itoa(len(want)) || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("accepting %q: %q with %v, want %q", accept, response.Body, header, want)
		}
	}
}

func TestAnETagStandsForOneContentInOneEncoding(t *testing.T) {
	for _, target := range []string{"/games/", "/games/" + wasm} {
		tag := ask(t, site, http.MethodGet, target).Header().Get("ETag")
		if got := ask(t, site, http.MethodGet, target, "If-None-Match", tag).Code; got != http.StatusNotModified {
			t.Errorf("%s, unchanged: status %d", target, got)
		}
		if got := ask(t, site, http.MethodGet, target, "If-None-Match", tag, "Accept-Encoding", "gzip").Code; got != http.StatusOK {
			t.Errorf("%s, in another encoding: status %d", target, got)
		}
	}
	tag := ask(t, site, http.MethodGet, "/games/").Header().Get("ETag")
	if got := ask(t, bundle.Files{"index.html": []byte("HOME")}, http.MethodGet, "/games/", "If-None-Match", tag); got.Body.String() != "HOME" {
		t.Errorf("changed: status %d and %q", got.Code, got.Body)
	}
}

func TestOnlyGetAndHeadAreAllowed(t *testing.T) {
	if got := ask(t, site, http.MethodHead, "/games/"); got.Code != http.StatusOK || got.Body.Len() != 0 {
		t.Errorf("HEAD: status %d and %q", got.Code, got.Body)
	}
	for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodDelete, http.MethodOptions} {
		if got := ask(t, site, method, "/games/"); got.Code != http.StatusMethodNotAllowed || got.Header().Get("Allow") != "GET, HEAD" {
			t.Errorf("%s: status %d with %v", method, got.Code, got.Header())
		}
	}
}

func TestThePrintedAddressOpensInABrowser(t *testing.T) {
	for typed, want := range map[string]string{
		"localhost:0": "http://localhost:4567/my%20games/",
		"127.0.0.1:0": "http://127.0.0.1:4567/my%20games/",
		"[::1]:0":     "http://[::1]:4567/my%20games/",
		":0":          "http://localhost:4567/my%20games/",
		"0.0.0.0:0":   "http://localhost:4567/my%20games/",
	} {
		if got := address(typed, &net.TCPAddr{Port: 4567}, "/my games/").String(); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}
