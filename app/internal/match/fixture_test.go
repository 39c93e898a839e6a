package match

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var engine = protocol.NewEngine(time.Now)

// A tab is a table in a browser tab, whose replies and timers arrive only when a test says so.
type tab struct {
	*Table
	storage save.Memory
	random  *rand.Rand
	due     []func()
	broken  bool
}

func newTab(storage save.Memory, seed uint64) *tab {
	t := &tab{storage: storage, random: rand.New(rand.NewPCG(seed, 0))}
	t.reload()
	return t
}

func (t *tab) reload() {
	t.due = nil
	after := func(_ time.Duration, f func()) { t.due = append(t.due, f) }
	t.Table = New(Needs{Store: save.Open(t.storage, "/"), Engine: t, After: after, Random: t.random})
	t.Resume()
}

func (t *tab) Ask(request protocol.Request, _ func() bool, answer func(protocol.Reply, error)) {
	request.Millis = 1
	t.due = append(t.due, func() {
		if t.broken {
			answer(protocol.Reply{}, errors.New("broken"))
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
	t.needs.Store.Refresh()
	t.Refresh()
}

func (t *tab) press(squares ...tictactoe.Square) {
	for _, square := range squares {
		t.Press(square)
	}
}
