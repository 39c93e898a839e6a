// Package server serves a built site over HTTP, as a well set-up static host
// would, with a relay beside it if asked. It builds and renders nothing.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"
	"syscall"
	"time"
)

const (
	readTimeout  = 15 * time.Second
	writeTimeout = 10 * time.Minute // enough for the WebAssembly on a very slow line
	idleTimeout  = 2 * time.Minute
	stopTimeout  = time.Second

	windowsAddrInUse = syscall.Errno(10048)
)

// Run serves at addr what prepare returns, until ctx is cancelled. It takes
// the port first, so that a port in use is reported before a long build.
func Run(ctx context.Context, addr, base string, out io.Writer, prepare func(context.Context, Listening) (http.Handler, error)) error {
	listener, err := listen(ctx, addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	listening := Listening{listener.Addr().(*net.TCPAddr).AddrPort(), ownAddresses}
	handler, err := prepare(ctx, listening)
	if ctx.Err() == nil && err == nil {
		at := address(addr, listener.Addr(), base)
		fmt.Fprintf(out, "Nine Squares is at %s\n", at)
		if home := listening.homeOrigin(); home != "" {
			fmt.Fprintf(out, "Other devices on this network find it at %s%s\n", home, at.EscapedPath())
		}
		fmt.Fprintln(out, "Press Ctrl-C to stop.")
		err = serve(ctx, listener, handler)
	}
	if ctx.Err() != nil {
		fmt.Fprintln(out, "Stopped.")
		return nil
	}
	return err
}

func listen(ctx context.Context, addr string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("the address %q is not a host and port, such as localhost:3000", addr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("%s is already in use, perhaps by another copy of Nine Squares.\n"+
			"Stop that program, or choose another port, as in: -addr localhost:3001", addr)
	}
	return listener, err
}

// address keeps the host as it was typed, because a browser stores games by
// the host's name, and takes the port from the listener, as 0 means any.
func address(typed string, listening net.Addr, base string) *url.URL {
	host, _, _ := net.SplitHostPort(typed)
	_, port, _ := net.SplitHostPort(listening.String())
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return &url.URL{Scheme: "http", Host: net.JoinHostPort(host, port), Path: base}
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	// Each running handler holds this for reading. Unlike a WaitGroup, it lets one begin during the wait.
	var running sync.RWMutex
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			running.RLock()
			defer running.RUnlock()
			handler.ServeHTTP(w, r)
		}),
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: 64 << 10,
		BaseContext:    func(net.Listener) context.Context { return ctx },
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
		defer cancel()
		err := errors.Join(server.Shutdown(grace), server.Close())
		// Neither waits for WebSockets, which the relay has yet to tell why they are closed.
		running.Lock()
		defer running.Unlock()
		return err
	}
}
