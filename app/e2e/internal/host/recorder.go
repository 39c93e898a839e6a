package host

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/https"
)

// A Recorder is a web server of the test's own, which notes what it is asked for.
type Recorder struct {
	// URL is the server's address, with no path.
	URL string
	// Stop closes the port and every connection, before the test ends.
	Stop func()

	mu    sync.Mutex
	paths []string
}

// Record serves handler until the test ends.
func Record(tb testing.TB, handler http.Handler) *Recorder {
	tb.Helper()
	return record(tb, handler, (*httptest.Server).Start)
}

// RecordHTTPS is [Record] as players meet it: over TLS and HTTP/2, under a
// name that is not localhost. Only the tests' browser knows that name.
func RecordHTTPS(tb testing.TB, handler http.Handler) *Recorder {
	tb.Helper()
	r := record(tb, handler, func(server *httptest.Server) {
		server.TLS = &tls.Config{Certificates: []tls.Certificate{https.Certificate(tb)}}
		server.EnableHTTP2 = true
		server.Config.ErrorLog = log.New(io.Discard, "", 0) // The browser drops spare connections mid-handshake.
		server.StartTLS()
	})
	r.URL = strings.Replace(r.URL, "127.0.0.1", https.Name, 1)
	return r
}

func record(tb testing.TB, handler http.Handler, start func(*httptest.Server)) *Recorder {
	tb.Helper()
	r := new(Recorder)
	note := func(w http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		r.paths = append(r.paths, request.URL.Path)
		r.mu.Unlock()
		handler.ServeHTTP(w, request)
	}
	server := &httptest.Server{Listener: listen(tb), Config: &http.Server{Handler: http.HandlerFunc(note)}}
	start(server)
	tb.Cleanup(server.Close)
	r.URL, r.Stop = server.URL, server.Close
	return r
}

// Paths returns the path of every request so far, in order.
func (r *Recorder) Paths() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.paths)
}
