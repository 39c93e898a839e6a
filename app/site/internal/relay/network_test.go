package relay

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

// A network is a relay behind a real HTTP server, on pipes and a fake clock. The
// tests therefore meet the true time limits, and can tell that nothing more will come.
type network struct {
	*testing.T
	relay    *Relay
	stop     context.CancelFunc
	incoming chan net.Conn
	lines    []net.Conn
}

func (n *network) Accept() (net.Conn, error) {
	if line, open := <-n.incoming; open {
		return line, nil
	}
	return nil, net.ErrClosed
}
func (*network) Close() error   { return nil }
func (*network) Addr() net.Addr { return &net.TCPAddr{} }

// loopbackLine is a pipe that comes from this machine, as a proxy's connections do.
type loopbackLine struct{ net.Conn }

func (loopbackLine) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv6loopback, Port: 1} }

// onNetwork runs a test, then cuts every line and requires that the relay keeps nothing.
func onNetwork(t *testing.T, test func(*network)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		n := &network{T: t, relay: New([]string{"https://friend.test"}), stop: stop, incoming: make(chan net.Conn)}
		server := &http.Server{Handler: n.relay, BaseContext: func(net.Listener) context.Context { return ctx }}
		go server.Serve(n) //nolint:errcheck // It ends with the listener.
		defer func() {
			close(n.incoming)
			for _, line := range n.lines {
				line.Close()
			}
			synctest.Wait()
			if r := n.relay.rooms; len(r.bySecret)+len(r.open.held)+len(r.unseated.held) != 0 || r.open.total != 0 || r.unseated.total != 0 {
				t.Errorf("left behind: %d rooms, %+v and %+v", len(r.bySecret), r.open, r.unseated)
			}
		}()
		test(n)
	})
}

// A page is the far end of a connection.
type page struct {
	*testing.T
	socket *websocket.Conn
	line   net.Conn
	heard  chan string
}

// dial connects a page that reads nothing, or returns the status that refused it.
func (n *network) dial(header http.Header) (*page, int) {
	n.Helper()
	near, far := net.Pipe()
	n.lines = append(n.lines, near)
	n.incoming <- loopbackLine{far}
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return near, nil }}
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}, HTTPHeader: header}
	socket, response, err := websocket.Dial(n.Context(), "ws://games.test/relay", options) //nolint:bodyclose // Dial does.
	if response == nil {
		n.Fatal(err)
	}
	if err != nil {
		return nil, response.StatusCode
	}
	n.Cleanup(func() { _ = socket.CloseNow() })
	return &page{n.T, socket, near, make(chan string, 1000)}, response.StatusCode
}

func forwardedFor(address string) http.Header { return http.Header{"X-Forwarded-For": {address}} }

// connect returns a page that reads. Its address may be empty, for this machine.
func (n *network) connect(address string) *page {
	n.Helper()
	p, status := n.dial(forwardedFor(address))
	if p == nil {
		n.Fatalf("refused with status %d", status)
	}
	go p.listen()
	return p
}

func (n *network) join(claim string) *page { return n.connect("").send("join " + claim) }

// pair returns the two seats of a room, once they have met.
func (n *network) pair(secret string) (host, guest *page) {
	n.Helper()
	host, guest = n.join("host "+secret+" a"), n.join("guest "+secret+" b")
	host.want("away", "here")
	guest.want("here")
	return host, guest
}

func (p *page) listen() {
	for {
		_, message, err := p.socket.Read(context.Background())
		if why := (websocket.CloseError{}); errors.As(err, &why) {
			p.heard <- closed(why)
		}
		if err != nil {
			return
		}
		p.heard <- string(message)
	}
}

func closed(why websocket.CloseError) string {
	return fmt.Sprintf("closed %d: %s", int(why.Code), why.Reason)
}

// send ignores a failure, which shows in what is heard.
func (p *page) send(message string) *page {
	_ = p.socket.Write(context.Background(), websocket.MessageText, []byte(message))
	synctest.Wait()
	return p
}

// news returns all that the page has heard since it was last asked.
func (p *page) news() (messages []string) {
	synctest.Wait()
	for len(p.heard) > 0 {
		messages = append(messages, <-p.heard)
	}
	return messages
}

func (p *page) want(messages ...string) {
	p.Helper()
	if got := p.news(); !slices.Equal(got, messages) {
		p.Errorf("heard %.80q, want %.80q", got, messages)
	}
}

func wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}
