package host

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync/atomic"
	"testing"
)

// These ports lie below those that a system hands out by itself.
const (
	firstPort = 11000
	portCount = 20000
)

var (
	portOffset = rand.Int32N(portCount) // keeps two runs apart
	portsTried atomic.Int32
)

// listen opens a port that this run has not used, and will not use again. Port 0
// would not do: while one test has its server stopped, another could get its port.
func listen(tb testing.TB) net.Listener {
	tb.Helper()
	for {
		tried := portsTried.Add(1)
		addr := fmt.Sprintf("127.0.0.1:%d", firstPort+(portOffset+tried)%portCount)
		listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", addr)
		if err == nil {
			return listener
		}
		if tried >= portCount {
			tb.Fatalf("no port is free: %v", err)
		}
	}
}

// FreeAddress is [listen] for another process.
func FreeAddress(tb testing.TB) string {
	tb.Helper()
	listener := listen(tb)
	defer listener.Close()
	return listener.Addr().String()
}
