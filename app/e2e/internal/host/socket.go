package host

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// answerLimit allows for a busy machine.
const answerLimit = time.Minute

// A Socket is a connection to a relay, made with no browser.
type Socket struct {
	*websocket.Conn

	tb testing.TB
}

// Dial connects to the relay of site until the test ends. The client may be nil.
func Dial(tb testing.TB, client *http.Client, site, room string, header http.Header) (Socket, error) {
	tb.Helper()
	options := &websocket.DialOptions{HTTPClient: client, HTTPHeader: header}
	conn, _, err := websocket.Dial(tb.Context(), site+"relay?room="+room, options) //nolint:bodyclose // Dial does.
	if err == nil {
		tb.Cleanup(func() { _ = conn.CloseNow() }) // It fails only if it is closed already.
	}
	return Socket{conn, tb}, err
}

// Send sends a message.
func (s Socket) Send(message string) {
	s.tb.Helper()
	if err := s.Write(s.tb.Context(), websocket.MessageText, []byte(message)); err != nil {
		s.tb.Fatalf("sending %q: %v", message, err)
	}
}

// Hear waits for the next message.
func (s Socket) Hear() (string, error) {
	ctx, cancel := context.WithTimeout(s.tb.Context(), answerLimit)
	defer cancel()
	_, message, err := s.Read(ctx)
	return string(message), err
}

// Want requires the next message to be this one.
func (s Socket) Want(message string) {
	s.tb.Helper()
	if heard, err := s.Hear(); heard != message {
		s.tb.Fatalf("heard %q (%v), want %q", heard, err, message)
	}
}

// Meet seats two sockets in one room.
func Meet(first, second Socket, secret string) {
	first.tb.Helper()
	first.Send("join host " + secret + " first")
	first.Want("away")
	second.Send("join guest " + secret + " second")
	second.Want("here")
	first.Want("here")
}
