package host

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/https"
)

// A Static is a [Recorder] whose site can be replaced. It forbids the browser's
// HTTP cache, so that whatever the site does not keep itself is asked for again.
type Static struct {
	*Recorder

	handler atomic.Pointer[http.Handler]
}

// ServeStatic serves handler until the test ends.
func ServeStatic(tb testing.TB, handler http.Handler) *Static {
	tb.Helper()
	return serveStatic(tb, handler, (*httptest.Server).Start)
}

// ServeHTTPS is [ServeStatic] as players meet it: over TLS and HTTP/2, under a
// name that is not localhost. Only the tests' browser knows that name.
func ServeHTTPS(tb testing.TB, handler http.Handler) *Static {
	tb.Helper()
	s := serveStatic(tb, handler, func(server *httptest.Server) {
		server.TLS = &tls.Config{Certificates: []tls.Certificate{https.Certificate(tb)}}
		server.EnableHTTP2 = true
		server.Config.ErrorLog = log.New(io.Discard, "", 0) // The browser drops spare connections mid-handshake.
		server.StartTLS()
	})
	s.URL = strings.Replace(s.URL, "127.0.0.1", https.Name, 1)
	return s
}

func serveStatic(tb testing.TB, handler http.Handler, start func(*httptest.Server)) *Static {
	tb.Helper()
	s := new(Static)
	s.Deploy(handler)
	s.Recorder = record(tb, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		r.Header.Del("If-Modified-Since") // A test's exports are made in any order.
		(*s.handler.Load()).ServeHTTP(w, r)
	}), start)
	return s
}

// Deploy serves handler from now on.
func (s *Static) Deploy(handler http.Handler) { s.handler.Store(&handler) }
