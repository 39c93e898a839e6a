package relay

import (
	"fmt"
	"time"

	"github.com/coder/websocket"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// The limits, which docs/hosting.md states.
const (
	messageBytes = 16 << 10
	tokenBytes   = 128 // of a secret, or a device

	messagesASecond, messagesAtOnce = 30, 100

	// What may wait for a client that is slow to read.
	backlogMessages, backlogBytes = 2 * messagesAtOnce, 512 << 10

	joinLimit = 10 * time.Second
	idleLimit = 5 * time.Minute // A background tab may ping only once a minute.
	// A browser answers these pings itself, so silence means that the device is gone.
	pingEvery, pongLimit = 10 * time.Second, 10 * time.Second
	closeLimit           = 2 * time.Second

	// One address may be a whole school.
	roomsInAll, roomsEach       = 5000, 250
	unseatedInAll, unseatedEach = 2000, 100
)

// The ways in which the relay ends a connection.
var (
	errTaken     = refusal(wire.Taken, "another device has this seat")
	errReplaced  = refusal(wire.Replaced, "this device has joined again")
	errFull      = refusal(wire.Full, "too many rooms are open, in all or from this address")
	errTooFast   = refusal(wire.TooFast, "more than %d messages a second", messagesASecond)
	errNoJoin    = refusal(wire.Idle, "no join within %v", joinLimit)
	errIdle      = refusal(wire.Idle, "no message for %v", idleLimit)
	errNoPong    = refusal(wire.Idle, "no answer to a ping within %v", pongLimit)
	errNotText   = refusal(wire.Malformed, "a message has to be UTF-8 text")
	errNotJoin   = refusal(wire.Malformed, "the first message has to be: join host|guest SECRET DEVICE")
	errNotSay    = refusal(wire.Malformed, "after join, a message has to be: say TEXT, door TEXT, claim DEVICE, or ping")
	errTooBig    = refusal(websocket.StatusMessageTooBig, "a message is over %d bytes", messageBytes)
	errBacklog   = refusal(websocket.StatusPolicyViolation, "too many messages are unread")
	errGoingAway = refusal(websocket.StatusGoingAway, "the relay is going away")
)

func refusal(code websocket.StatusCode, format string, args ...any) websocket.CloseError {
	return websocket.CloseError{Code: code, Reason: fmt.Sprintf(format, args...)}
}

// A rateLimit holds a client to messagesASecond, after a burst of messagesAtOnce.
type rateLimit struct {
	// drained is when the messages so far would have been through, at the steady rate.
	drained time.Time
}

func (p *rateLimit) allows(now time.Time) bool {
	const each = time.Second / messagesASecond
	if p.drained.Before(now) {
		p.drained = now
	}
	p.drained = p.drained.Add(each)
	return p.drained.Sub(now) <= messagesAtOnce*each
}
