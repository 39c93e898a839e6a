package host

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/url"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"
)

// startLimit allows for building the site from nothing on a busy machine.
const startLimit = 10 * time.Minute

var printedURL = regexp.MustCompile(`http://\S*[\w/]`)

// A Server is the command's serve, running as a process of its own.
type Server struct {
	// URL is the address of the site, as the command printed it.
	URL string

	program string
	addr    string
	args    []string
	stop    func()
}

var shared = sync.OnceValues(func() (*Server, error) {
	path, err := program()
	if err != nil {
		return nil, err
	}
	run.server = newServer(path, "127.0.0.1:0", nil)
	return run.server, run.server.start()
})

// Serve starts a server for this test alone, on a free port. The arguments
// follow "serve": to serve an export, pass "-dir" and its folder.
func Serve(tb testing.TB, args ...string) *Server {
	tb.Helper()
	built(tb, shared) // It fills the build cache.
	s := newServer(Program(tb), FreeAddress(tb), args)
	tb.Cleanup(s.Stop)
	s.Start(tb)
	return s
}

func newServer(program, addr string, args []string) *Server {
	return &Server{program: program, addr: addr, args: args, stop: func() {}}
}

// Stop kills the server, as a lost network would, and waits until it is gone.
func (s *Server) Stop() { s.stop() }

// Start runs the server again on the same port, stopping it first if need be.
// Any arguments replace those it had.
func (s *Server) Start(tb testing.TB, args ...string) {
	tb.Helper()
	s.Stop()
	if len(args) > 0 {
		s.args = args
	}
	if err := s.start(); err != nil {
		tb.Fatal(err)
	}
}

// start returns once the command has printed its address.
func (s *Server) start() error {
	cmd := exec.Command(s.program, append([]string{"serve", "-addr", s.addr}, s.args...)...)
	endWithTests(cmd)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	s.stop = sync.OnceFunc(func() {
		// Kill fails only if it has ended already, and Wait reports the kill.
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	defer time.AfterFunc(startLimit, s.stop).Stop()

	lines := bufio.NewScanner(stdout)
	for lines.Scan() {
		site, err := url.Parse(printedURL.FindString(lines.Text()))
		if err != nil || site.Port() == "" {
			continue
		}
		s.URL, s.addr = site.String(), "127.0.0.1:"+site.Port()
		go io.Copy(io.Discard, stdout) //nolint:errcheck // Read only so that a full pipe never stalls the server.
		return nil
	}
	s.Stop()
	return fmt.Errorf("%s printed no address (%s):\n%s", cmd, cmd.ProcessState, &stderr)
}
