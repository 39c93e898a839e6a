package live

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

const step = 50 * time.Millisecond

// A rig is a Connection with a clock and a relay that do only what a test says.
type rig struct {
	Connection
	now         time.Duration
	timers      map[time.Duration][]func()
	relay       Events
	dials       []time.Duration
	open, met   int
	sent, heard []string
}

type socket struct{ *rig }

func (s socket) Send(text string) { s.sent = append(s.sent, text) }
func (s socket) Close()           { s.open-- }

// rigs counts them, so that each has other random numbers.
var rigs int

func newRig() *rig {
	r := &rig{timers: map[time.Duration][]func(){}}
	r.Connection = Connection{
		Seat: Seat{"room", "secret", true}, Random: rand.New(rand.NewPCG(uint64(rigs), 0)), OnTick: func() {},
		Dial: func(_ string, events Events) Socket {
			r.relay, r.dials = events, append(r.dials, r.now)
			r.open++
			return socket{r}
		},
		After: func(d time.Duration, f func()) {
			r.timers[r.now+d.Truncate(step)] = append(r.timers[r.now+d.Truncate(step)], f)
		},
		OnMeet: func() { r.met++ },
		OnHear: func(text string) { r.heard = append(r.heard, text) },
	}
	rigs++
	r.Claim("phone")
	r.Wake()
	return r
}

func (r *rig) wait(d time.Duration) {
	for range d / step {
		r.now += step
		for _, f := range r.timers[r.now] {
			f()
		}
	}
}

func (r *rig) admit() *rig {
	r.relay.Opened()
	r.relay.Heard(wire.Here)
	return r
}

func TestTextPassesOnlyWhileBothAreThere(t *testing.T) {
	r := newRig()
	r.Say("too soon")
	r.admit().Say("a b")
	r.relay.Heard("say c d")
	r.relay.Heard(wire.Away)
	r.Say("too late")
	r.relay.Heard(wire.Here)
	if !slices.Equal(r.sent, []string{"join host secret phone", "say a b"}) || !slices.Equal(r.heard, []string{"c d"}) || r.met != 2 {
		t.Errorf("sent %q, heard %q and met %d times", r.sent, r.heard, r.met)
	}
}

func TestRetriesSlowDownUntilAPingIsAnswered(t *testing.T) {
	r := newRig()
	for i, pause := range []int{250, 500, 1000, 2000, 4000, 5000, 5000, 250} {
		if r.admit(); i == 7 {
			r.relay.Heard(wire.Pong)
		}
		r.relay.Closed(1006)
		earliest := r.now + time.Duration(pause)*time.Millisecond
		if r.wait(earliest + jitter - r.now); len(r.dials) != i+2 || r.dials[i+1] < earliest || r.open != 1 {
			t.Fatalf("at %v it has dialled at %v, and has %d sockets", r.now, r.dials, r.open)
		}
	}
}

func TestSilenceEndsAConnection(t *testing.T) {
	for name, c := range map[string]struct {
		begin func(*rig)
		limit time.Duration
	}{
		"never opened": {func(*rig) {}, joinLimit},
		"gone quiet":   {func(r *rig) { r.admit() }, pingEvery + answerLimit},
		"woken":        {func(r *rig) { r.admit().Wake() }, answerLimit},
	} {
		r := newRig()
		c.begin(r)
		r.wait(c.limit - step)
		before := r.open
		if r.wait(step); before != 1 || r.open != 0 || r.State() != CutOff {
			t.Errorf("%s: %d sockets and then %d, in state %d", name, before, r.open, r.State())
		}
	}
}

func TestAnsweredPingsKeepAConnection(t *testing.T) {
	r := newRig().admit()
	for range 5 {
		r.wait(pingEvery)
		r.relay.Heard(wire.Pong)
	}
	if len(r.dials) != 1 || len(r.sent) != 1+5 || r.State() != Together {
		t.Errorf("dialled at %v and sent %q", r.dials, r.sent)
	}
}

func TestOnlyAReplacedConnectionWaitsForThePlayer(t *testing.T) {
	for code, want := range map[int]State{wire.Taken: Taken, wire.Replaced: Replaced, wire.Full: Full, wire.TooFast: CutOff, wire.Idle: CutOff} {
		r := newRig().admit()
		r.relay.Closed(code)
		if r.wait(lastRetry); r.State() != want || (r.open == 0) != (want == Replaced) {
			t.Errorf("code %d leaves state %d and %d sockets", code, r.State(), r.open)
		}
		if r.Wake(); r.admit().State() != Together || r.open != 1 {
			t.Errorf("after code %d, waking leaves state %d and %d sockets", code, r.State(), r.open)
		}
	}
}

func TestNothingHappensAfterClose(t *testing.T) {
	connected, retrying := newRig().admit(), newRig()
	retrying.relay.Closed(1006)
	for _, r := range []*rig{connected, retrying} {
		r.Close()
		if r.wait(time.Minute); len(r.dials) != 1 || r.open != 0 || slices.Contains(r.sent, wire.Ping) {
			t.Errorf("dialled at %v and sent %q", r.dials, r.sent)
		}
	}
}

func TestAClassReturnsToARestartedRelayOverTwoSeconds(t *testing.T) {
	atOnce := map[time.Duration]int{}
	for range 30 {
		r := newRig().admit()
		r.relay.Closed(1001)
		r.wait(firstRetry + jitter)
		atOnce[r.dials[1].Truncate(jitter/8)]++
	}
	for at, pages := range atOnce {
		if pages > 10 {
			t.Errorf("%d of 30 pages dial at %v", pages, at)
		}
	}
}

func TestADeviceThatIsRefusedItsSeatWaitsAtTheDoorUntilItIsFree(t *testing.T) {
	r := newRig()
	r.relay.Opened()
	r.relay.Closed(wire.Taken)
	r.wait(lastRetry)
	r.relay.Opened()
	r.relay.Heard(wire.Door)
	outside := r.Outside()
	r.Say("knock")
	r.relay.Heard(wire.Here)
	if want := []string{"join host secret phone", "join host secret -", "say knock", "claim phone"}; !slices.Equal(r.sent, want) || !outside || r.Outside() {
		t.Errorf("sent %q; outside was %v, and is %v", r.sent, outside, r.Outside())
	}
}
