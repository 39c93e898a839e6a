package host

import (
	"io"
	"log"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
)

// aliases maps each running test to its own address for the shared server.
var aliases sync.Map

// Lasting returns the address of the server that most tests use. It is the same all through a run.
func Lasting(tb testing.TB) string {
	tb.Helper()
	return built(tb, shared).URL
}

// Shared returns that server at an address that is this test's alone: to a browser
// it is an origin that no other test has touched. It cannot be stopped.
func Shared(tb testing.TB) *Server {
	tb.Helper()
	if alias, found := aliases.Load(tb); found {
		return alias.(*Server)
	}
	address, err := url.Parse(Lasting(tb))
	if err != nil {
		tb.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(address)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // A tab that closes cuts its downloads short.
	alias := &Server{URL: Record(tb, proxy).URL + "/"}
	aliases.Store(tb, alias)
	tb.Cleanup(func() { aliases.Delete(tb) })
	return alias
}
