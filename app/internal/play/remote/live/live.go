// Package live keeps a seat at a relay: it connects, notices a dead connection and
// connects again. It knows nothing of games, and nothing of the browser.
package live

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

const (
	// A phone that changes network loses its connection without a word, so only a ping can tell.
	pingEvery, answerLimit = 10 * time.Second, 5 * time.Second
	joinLimit              = 15 * time.Second
	firstRetry, lastRetry  = 250 * time.Millisecond, 5 * time.Second
	// jitter is the most that is added to a pause, so that a class does not return to a restarted relay in one instant.
	jitter = 2 * time.Second
)

// A Socket is one connection to the relay. Nothing is heard from it after Close.
type Socket interface {
	Send(text string)
	Close()
}

// Events are what a Socket reports: later than Dial returns, and on the goroutine that called it.
type Events struct {
	Opened func()
	Heard  func(text string)
	Closed func(code int)
}

// A Dial connects to the relay. The room's name is no secret: it is for a load balancer.
type Dial func(room string, events Events) Socket

// A Seat is one of the two places in a room.
type Seat struct {
	Room, Secret string
	Host         bool
}

// State is how a Connection stands.
type State int

// The states.
const (
	Joining State = iota
	// Alone and Together are at the relay, without and with someone in the other seat.
	Alone
	Together
	// AtDoor is at the relay, while another device has the seat.
	AtDoor
	// CutOff, Full and Taken are between tries.
	CutOff
	Full
	Taken
	// Replaced lasts until Wake.
	Replaced
)

// A Connection holds a Seat until it is closed.
type Connection struct {
	Seat   Seat
	Dial   Dial
	After  func(time.Duration, func())
	Random *rand.Rand
	// OnMeet is called on coming to the door, and each time that the two seats come together, when whatever was said before may have been lost.
	OnMeet func()
	// OnTick is called every ten seconds or so while there is a connection.
	OnTick func()
	// OnHear and OnDoor are given what the other seat says, and whoever waits at the door.
	OnHear, OnDoor func(text string)

	// device is the one to hold the seat under, and claimed the one that the relay was last given on this socket.
	device, claimed string
	// yielding is set while the seat is left to any other device.
	yielding bool

	socket Socket
	state  State
	// attempt rises whenever a socket comes or goes, which makes the timers of the last one stale.
	attempt  int
	messages int
	retry    time.Duration
}

// State returns how the connection stands.
func (c *Connection) State() State { return c.state }

// Wake connects at once, or checks that the connection still works.
func (c *Connection) Wake() {
	switch {
	case c.socket == nil:
		c.connect()
	case c.state == Alone || c.state == Together || c.state == AtDoor:
		c.ping()
	}
}

// Claim holds the seat under a device's ID, or as wire.Anyone.
func (c *Connection) Claim(device string) {
	c.device = device
	if c.claimed != "" && c.claimed != c.holder() && c.state != AtDoor {
		c.claimed = c.holder()
		c.socket.Send(wire.Claim + " " + c.claimed)
	}
}

// Yield leaves the seat to any other device, until the two seats next come together.
func (c *Connection) Yield() {
	c.yielding = true
	c.Claim(c.device)
}

// Outside reports whether the seat is another device's.
func (c *Connection) Outside() bool { return c.yielding }

func (c *Connection) holder() string {
	if c.yielding {
		return wire.Anyone
	}
	return c.device
}

// Say sends text to the other seat, if someone is in it. From the door it reaches both.
func (c *Connection) Say(text string) {
	if c.state == Together || c.state == AtDoor {
		c.socket.Send(wire.Say + " " + text)
	}
}

// SayAtDoor sends text to whoever waits for a seat.
func (c *Connection) SayAtDoor(text string) {
	if c.state == Alone || c.state == Together {
		c.socket.Send(wire.Door + " " + text)
	}
}

// Close gives up the seat.
func (c *Connection) Close() {
	if c.socket != nil {
		c.socket.Close()
	}
	c.socket, c.state, c.claimed = nil, CutOff, ""
	c.attempt++
}

func (c *Connection) connect() {
	c.attempt++
	c.socket = c.Dial(c.Seat.Room, Events{Opened: c.join, Heard: c.hear, Closed: c.closed})
	c.expectAnswer(joinLimit)
}

func (c *Connection) join() {
	seat := wire.Guest
	if c.Seat.Host {
		seat = wire.Host
	}
	c.claimed = c.holder()
	c.socket.Send(strings.Join([]string{wire.Join, seat, c.Seat.Secret, c.claimed}, " "))
	c.keepPinging()
}

func (c *Connection) hear(message string) {
	c.messages++
	switch word, text, _ := strings.Cut(message, " "); word {
	case wire.Away:
		c.state = Alone
	case wire.Here:
		c.state, c.yielding = Together, false
		c.Claim(c.device)
		c.OnMeet()
	case wire.Door:
		if text != "" {
			c.OnDoor(text)
			return
		}
		c.state, c.yielding = AtDoor, true
		c.OnMeet()
	case wire.Say:
		c.OnHear(text)
	case wire.Pong:
		c.retry = 0 // Not sooner, or a relay that lets us in and then fails would be tried without rest.
	}
}

func (c *Connection) closed(code int) {
	c.Close()
	switch code {
	case wire.Taken:
		c.state, c.yielding = Taken, true
	case wire.Replaced:
		c.state = Replaced
		return
	case wire.Full:
		c.state = Full
	}
	c.retry = min(max(2*c.retry, firstRetry), lastRetry)
	c.later(c.retry+time.Duration(c.Random.Int64N(int64(jitter))), c.connect)
}

func (c *Connection) keepPinging() {
	c.later(pingEvery, func() {
		c.ping()
		c.keepPinging()
		c.OnTick()
	})
}

func (c *Connection) ping() {
	c.socket.Send(wire.Ping)
	c.expectAnswer(answerLimit)
}

func (c *Connection) expectAnswer(limit time.Duration) {
	before := c.messages
	c.later(limit, func() {
		if c.messages == before {
			c.closed(0)
		}
	})
}

func (c *Connection) later(d time.Duration, f func()) {
	attempt := c.attempt
	c.After(d, func() {
		if c.attempt == attempt {
			f()
		}
	})
}
