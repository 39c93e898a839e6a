package host

import (
	"net/http"
	"sync/atomic"
	"testing"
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
	return serveStatic(tb, handler, Record)
}

// ServeHTTPS is [ServeStatic] by way of [RecordHTTPS].
func ServeHTTPS(tb testing.TB, handler http.Handler) *Static {
	tb.Helper()
	return serveStatic(tb, handler, RecordHTTPS)
}

func serveStatic(tb testing.TB, handler http.Handler, start func(testing.TB, http.Handler) *Recorder) *Static {
	tb.Helper()
	s := new(Static)
	s.Deploy(handler)
	s.Recorder = start(tb, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		r.Header.Del("If-Modified-Since") // A test's exports are made in any order.
		(*s.handler.Load()).ServeHTTP(w, r)
	}))
	return s
}

// Deploy serves handler from now on.
func (s *Static) Deploy(handler http.Handler) { s.handler.Store(&handler) }
