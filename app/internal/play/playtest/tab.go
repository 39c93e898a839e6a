// Package playtest runs the Tic-tac-toe page without a browser, for the tests of its modes.
package playtest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/thinker"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var engine = thinker.New(time.Now)

// clock is shared, so that whatever happens later in any tab has a later time.
var clock = time.Date(2026, 12, 24, 12, 0, 0, 0, time.UTC)

func tick() time.Time {
	clock = clock.Add(time.Second)
	return clock
}

// A Tab is the Tic-tac-toe page in a browser tab, whose replies and timers arrive only when a test says so.
type Tab struct {
	*modes.Modes
	*table.Table

	Storage kv.Memory
	Store   *store.Store
	// Due has the replies and timers that have yet to arrive.
	Due []func()
	// Relay is how the latest socket reports, and Said is what was sent on any.
	Relay live.Events
	Said  []string
	// Garble, if set, stands between the engine and the sessions.
	Garble func(protocol.Reply) (protocol.Reply, error)

	random *rand.Rand
}

// NewTab opens the page on storage.
func NewTab(storage kv.Memory, seed uint64) *Tab {
	t := &Tab{Storage: storage, random: rand.New(rand.NewPCG(seed, 0))}
	t.Reload()
	return t
}

// Reload forgets all that was not stored.
func (t *Tab) Reload() {
	t.Due, t.Store = nil, migrate.Open(t.Storage, "/")
	after := func(_ time.Duration, f func()) { t.Due = append(t.Due, f) }
	t.Modes = modes.New(session.Deps{Store: t.Store, Random: t.random, Now: tick, Local: time.Time.UTC, After: after, Dial: t.dial, Secret: secret}, t)
	t.Table = t.Modes.Table
	t.Resume()
}

// Ask implements table.Engine. It answers even a request that is no longer wanted.
func (t *Tab) Ask(request protocol.Request, _ func() bool, answer func(protocol.Reply, error)) {
	request.Millis = 1
	t.Due = append(t.Due, func() {
		if t.Garble != nil {
			answer(t.Garble(engine.Answer(request)))
			return
		}
		answer(engine.Answer(request), nil)
	})
}

// Deliver lets one of the things that are Due arrive.
func (t *Tab) Deliver(i int) {
	f := t.Due[i]
	t.Due = slices.Delete(t.Due, i, i+1)
	f()
}

// Settle delivers until nothing is Due.
func (t *Tab) Settle() {
	for len(t.Due) > 0 {
		t.Deliver(0)
	}
}

// HearOtherTabs takes in all that they have stored.
func (t *Tab) HearOtherTabs() {
	t.Store.Sync("")
	t.Sync()
}

// Press presses each square in turn.
func (t *Tab) Press(squares ...tictactoe.Square) {
	for _, square := range squares {
		ControlsOf(t.Modes).Press(square)
	}
}

// Choose goes to a variant by its ID, against the same opponent, as the sheet does.
func (t *Tab) Choose(variant string) {
	setup := t.LocalSetup()
	setup.Variant = variant
	t.Match.Choose(t.Match.Resuming(setup))
}

// MustOpen opens a link that has to be sound.
func (t *Tab) MustOpen(tb testing.TB, fragment string) {
	tb.Helper()
	if err := t.OpenLink(fragment); err != nil {
		tb.Fatalf("#%s: %v", fragment, err)
	}
}

// WantMoves stops the test unless the board has just these moves.
func (t *Tab) WantMoves(tb testing.TB, want ...tictactoe.Square) {
	tb.Helper()
	if got := t.Position().Moves(); !slices.Equal(got, want) {
		tb.Fatalf("moves are %v, want %v", got, want)
	}
}

// Broken is a Garble for an engine that fails.
func Broken(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{}, errors.New("broken") }

func secret() string { return strings.Repeat("5e", 16) }

func (t *Tab) dial(_ string, events live.Events) live.Socket {
	t.Relay = events
	return socket{t}
}

type socket struct{ tab *Tab }

func (s socket) Send(text string) { s.tab.Said = append(s.tab.Said, text) }

func (socket) Close() {}

// Send hands over the link that tells a friend elsewhere how the game stands.
func (t *Tab) Send() string { return Send(t.Modes) }
