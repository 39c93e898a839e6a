package server

import (
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
)

// contentSecurityPolicy allows the relay that the site names even while the server
// offers its own: a page stored for offline play keeps the policy that it came with.
func contentSecurityPolicy(site Site) string {
	connect := strings.TrimSpace("'self' " + namedRelay(site).SocketOrigin())
	return "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
		"img-src 'self'; connect-src " + connect + "; worker-src 'self'; manifest-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}

// A Site opens files by their slash-separated path. It opens no folder.
type Site interface {
	Open(name string) (io.ReadSeekCloser, error)
}

// Handler serves site under base, which begins and ends with a slash.
func Handler(site Site, base string) http.Handler { return handler{site, base} }

type handler struct {
	site Site
	base string
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentSecurityPolicy(h.site))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	// Redirects need this too: another project may have this port tomorrow.
	header.Set("Cache-Control", "no-cache")

	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "Only GET and HEAD are allowed.", http.StatusMethodNotAllowed)
		return
	}
	if name, found := h.find(r.URL.Path); found {
		h.serveFile(w, r, name)
	} else if _, found := h.find(r.URL.Path + "/"); found {
		redirect(w, r, r.URL.Path+"/", http.StatusMovedPermanently)
	} else if r.URL.Path == "/" && h.base != "/" {
		redirect(w, r, h.base, http.StatusFound)
	} else {
		h.serveNotFound(w, r)
	}
}

// find returns the file that a URL's path stands for. Dotfiles are private.
func (h handler) find(urlPath string) (name string, found bool) {
	if strings.HasSuffix(urlPath, "/") {
		urlPath += "index.html"
	}
	name, inside := strings.CutPrefix(urlPath, h.base)
	if !inside || !fs.ValidPath(name) || strings.Contains("/"+name, "/.") || strings.Contains(name, `\`) {
		return "", false
	}
	file, err := h.site.Open(name)
	if err != nil {
		return "", false
	}
	file.Close()
	return name, true
}

func redirect(w http.ResponseWriter, r *http.Request, path string, status int) {
	target := url.URL{Path: path, RawQuery: r.URL.RawQuery}
	http.Redirect(w, r, target.String(), status)
}

func (h handler) serveNotFound(w http.ResponseWriter, r *http.Request) {
	page, err := h.site.Open("404.html")
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer page.Close()
	w.Header().Set("Content-Type", contentTypes[".html"])
	w.WriteHeader(http.StatusNotFound)
	_, _ = io.Copy(w, page) // The client has left, and there is nobody to tell.
}
