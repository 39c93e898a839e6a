package relay

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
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
	errNotSay    = refusal(wire.Malformed, "after join, a message has to be: say TEXT, or ping")
	errTooBig    = refusal(websocket.StatusMessageTooBig, "a message is over %d bytes", messageBytes)
	errBacklog   = refusal(websocket.StatusPolicyViolation, "too many messages are unread")
	errGoingAway = refusal(websocket.StatusGoingAway, "the relay is going away")
)

func refusal(code websocket.StatusCode, format string, args ...any) websocket.CloseError {
	return websocket.CloseError{Code: code, Reason: fmt.Sprintf(format, args...)}
}

// A pace holds a client to messagesASecond, after a burst of messagesAtOnce.
type pace struct {
	// rested is when the messages so far would have been through, at the steady rate.
	rested time.Time
}

func (p *pace) allows(now time.Time) bool {
	const each = time.Second / messagesASecond
	if p.rested.Before(now) {
		p.rested = now
	}
	p.rested = p.rested.Add(each)
	return p.rested.Sub(now) <= messagesAtOnce*each
}

// A sender is an IPv4 address or an IPv6 network, of which one home has a whole /64.
type sender netip.Prefix

// thisMachine is held only to the limits in all. It may be a proxy that does not
// say whom it speaks for, and then stands for every player.
var thisMachine sender

// senderOf believes X-Forwarded-For only from where a host's proxy would be, and
// only its last entry, which that proxy wrote.
func senderOf(request *http.Request) sender {
	peer, _ := netip.ParseAddrPort(request.RemoteAddr) // It fails only for a socket with no IP, which is local.
	address := peer.Addr().Unmap()
	if address.IsLoopback() || address.IsPrivate() {
		hops := strings.Join(request.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = last.Unmap()
		}
	}
	if address.IsLoopback() {
		return thisMachine
	}
	network, _ := address.Prefix(min(address.BitLen(), 64)) // The length fits.
	return sender(network)
}

// A quota counts something that is limited in all, and for each sender.
type quota struct {
	inAll, each int
	total       int
	held        map[sender]int
}

func newQuota(inAll, each int) quota { return quota{inAll: inAll, each: each, held: map[sender]int{}} }

func (q *quota) allows(from sender) bool {
	return q.total < q.inAll && (from == thisMachine || q.held[from] < q.each)
}

func (q *quota) add(from sender, n int) {
	q.total += n
	q.held[from] += n
	if q.held[from] == 0 {
		delete(q.held, from)
	}
}
