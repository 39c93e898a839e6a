package match

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var engine = protocol.NewEngine(time.Now)

var clock = time.Date(2026, 12, 24, 12, 0, 0, 0, time.UTC)

func tick() time.Time {
	clock = clock.Add(time.Second)
	return clock
}

// A tab is a session in a browser tab, whose replies and timers arrive only when a test says so.
type tab struct {
	*Session
	storage save.Memory
	random  *rand.Rand
	due     []func()
	// relay is how the latest socket reports, and said is what was sent on any.
	relay live.Events
	said  []string
	// garble, if set, stands between the engine and the session.
	garble func(protocol.Reply) (protocol.Reply, error)
}

func newTab(storage save.Memory, seed uint64) *tab {
	t := &tab{storage: storage, random: rand.New(rand.NewPCG(seed, 0))}
	t.reload()
	return t
}

func (t *tab) reload() {
	t.due = nil
	after := func(_ time.Duration, f func()) { t.due = append(t.due, f) }
	t.Session = New(session.Deps{Store: save.Open(t.storage, "/"), Random: t.random, Now: tick, After: after, Dial: t.dial, Secret: secret}, t)
	t.Resume()
}

func (t *tab) Ask(request protocol.Request, _ func() bool, answer func(protocol.Reply, error)) {
	request.Millis = 1
	t.due = append(t.due, func() {
		if t.garble != nil {
			answer(t.garble(engine.Answer(request)))
			return
		}
		answer(engine.Answer(request), nil)
	})
}

func (t *tab) deliver(i int) {
	f := t.due[i]
	t.due = slices.Delete(t.due, i, i+1)
	f()
}

func (t *tab) settle() {
	for len(t.due) > 0 {
		t.deliver(0)
	}
}

func (t *tab) hearOtherTabs() {
	t.deps.Store.Sync("")
	t.Refresh()
}

func (t *tab) press(squares ...tictactoe.Square) {
	for _, square := range squares {
		t.Press(square)
	}
}

func broken(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{}, errors.New("broken") }

func (t *tab) choose(variant string) {
	v, _ := tictactoe.Lookup(variant)
	t.ChooseVariant(v)
}

func secret() string { return strings.Repeat("5e", 16) }

func (t *tab) dial(_ string, events live.Events) live.Socket {
	t.relay = events
	return socket{t}
}

type socket struct{ tab *tab }

func (s socket) Send(text string) { s.tab.said = append(s.tab.said, text) }
func (socket) Close()             {}
