package relay

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// A client is one connection. Its reads and writes have no context, because the
// library answers a cancelled one by dropping the line without saying why.
// They return once hangUp has closed the socket.
type client struct {
	socket *websocket.Conn
	from   sender
	// end never blocks. Its first cause is the one that the client is told.
	end   context.CancelCauseFunc
	ended <-chan struct{}

	outbox  chan []byte
	backlog atomic.Int64 // the bytes in outbox

	// These belong to the lock of rooms. The room is nil while the client has neither a seat nor the place at the door.
	room  *room
	claim claim
}

// read acts on each message, and returns why there will be no more.
func (c *client) read(all *rooms) error {
	late := time.AfterFunc(joinLimit, func() { c.end(errNoJoin) })
	message, err := c.next()
	late.Stop()
	if err != nil {
		return err
	}
	wanted, err := parseJoin(message)
	if err != nil {
		return err
	}
	if err := all.join(c, wanted); err != nil {
		return err
	}

	idle := time.AfterFunc(idleLimit, func() { c.end(errIdle) })
	defer idle.Stop()
	var rate rateLimit
	for {
		switch message, err := c.next(); {
		case err != nil:
			return err
		case !rate.allows(time.Now()):
			return errTooFast
		case !c.act(all, message):
			return errNotSay
		}
		idle.Reset(idleLimit)
	}
}

// act reports whether a message is one that a client may send once it has joined.
func (c *client) act(all *rooms, message []byte) bool {
	if _, found := textAfter(wire.Say, message); found {
		all.pass(c, message)
	} else if text, found := textAfter(wire.Door, message); found {
		all.passToDoor(c, text)
	} else if device, found := textAfter(wire.Claim, message); found && isToken(string(device)) {
		all.claim(c, string(device))
	} else if string(message) == wire.Ping {
		c.send([]byte(wire.Pong))
	} else {
		return false
	}
	return true
}

func (c *client) next() ([]byte, error) {
	kind, reader, err := c.socket.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	switch message, err := io.ReadAll(io.LimitReader(reader, messageBytes+1)); {
	case err != nil:
		return nil, err
	case len(message) > messageBytes:
		return nil, errTooBig
	case kind != websocket.MessageText || !utf8.Valid(message): // Passed on, it would make the peer's browser hang up.
		return nil, errNotText
	default:
		return message, nil
	}
}

// send never waits, so that a slow reader holds up nobody else. One that falls
// too far behind is closed, and catches up from its peer when it joins again.
func (c *client) send(message []byte) {
	if c.backlog.Add(int64(len(message))) > backlogBytes {
		c.end(errBacklog)
		return
	}
	select {
	case c.outbox <- message:
	default:
		c.end(errBacklog)
	}
}

func (c *client) write() {
	for {
		select {
		case <-c.ended:
			return
		case message := <-c.outbox:
			c.backlog.Add(-int64(len(message)))
			if err := c.socket.Write(context.Background(), websocket.MessageText, message); err != nil {
				c.end(err)
			}
		}
	}
}

// watch notices a device that has gone without closing its socket, as a locked phone may.
// It repeats until a ping fails, as it does on a closed socket.
func (c *client) watch() {
	ctx, cancel := context.WithTimeout(context.Background(), pongLimit)
	defer cancel()
	if c.socket.Ping(ctx) != nil {
		c.end(errNoPong)
		return
	}
	time.AfterFunc(pingEvery, c.watch)
}

// hangUp tells the client why it is closed. Its errors say only that the client has left first.
func (c *client) hangUp(line *http.ResponseController, cause error) {
	// The library would wait for ever for the rest of a message that was begun.
	deadline := time.Now().Add(closeLimit)
	_ = line.SetReadDeadline(deadline)
	_ = line.SetWriteDeadline(deadline)
	why := errGoingAway
	errors.As(cause, &why)
	_ = c.socket.Close(why.Code, why.Reason)
}
