// Package relay connects the players of live games: it pairs the two holders of
// a room's secret, and passes messages between them in the format of package wire.
// It knows no rules, keeps no message for later, and logs nothing.
package relay

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// A Relay answers the requests for its WebSocket.
type Relay struct {
	origins []string
	rooms   *rooms
}

// New returns a relay for the pages of its own host and of origins, which are
// spelled as a browser sends them.
func New(origins []string) *Relay { return &Relay{origins, newRooms()} }

// ServeHTTP holds a connection until either end closes it, or the request's context ends.
func (r *Relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if !r.allows(request) {
		http.Error(w, "This origin may not use the relay. The server's -allow-origin flag lets one in.", http.StatusForbidden)
		return
	}
	from := senderOf(request)
	if !r.rooms.enter(from) {
		http.Error(w, "Too many connections are waiting to join a room.", http.StatusTooManyRequests)
		return
	}
	defer r.rooms.exit(from)

	// The origin has been checked, by exact spelling where the library takes patterns.
	socket, err := websocket.Accept(w, request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	ctx, end := context.WithCancelCause(request.Context())
	defer end(nil)
	c := &client{socket: socket, from: from, ended: ctx.Done(), end: end, outbox: make(chan []byte, backlogMessages)}

	// Stacks are much of a connection's memory, so only reading and writing keep a goroutine.
	closed := make(chan struct{})
	context.AfterFunc(ctx, func() {
		r.rooms.leave(c) // Before the closing handshake, which a lost phone never answers.
		c.hangUp(http.NewResponseController(w), context.Cause(ctx))
		close(closed)
	})
	go c.write()
	time.AfterFunc(pingEvery, c.watch)
	end(c.read(r.rooms))
	<-closed
}

// allows lets in a request with no Origin: only a browser sends one, and any other client could make it up.
func (r *Relay) allows(request *http.Request) bool {
	origin := strings.ToLower(request.Header.Get("Origin"))
	_, host, _ := strings.Cut(origin, "://")
	return origin == "" || host != "" && strings.EqualFold(host, request.Host) || slices.Contains(r.origins, origin)
}
