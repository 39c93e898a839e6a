package puzzle_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/thinker"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// In winInTwo, X has 6 and 7, so 8 threatens both 5 and 9.
const (
	winInTwo     = "variant=four&moves=6.0.7.24&win=2"
	right, wrong = 8, 20
)

var (
	engine  = thinker.New(func() time.Time { return time.Time{} }) // A busy machine must not cut a search short.
	four, _ = tictactoe.Lookup("four")
)

// A tab's replies and timers arrive only when a test says so.
type tab struct {
	*puzzle.Session
	modes   *modes.Modes
	store   *store.Store
	storage kv.Memory
	random  *rand.Rand
	now     time.Time
	due     []func()
	// garble, if set, stands between the engine and the session.
	garble func(*protocol.Reply) error
}

func newTab(storage kv.Memory) *tab {
	t := &tab{storage: storage, random: rand.New(rand.NewPCG(1, 2)), now: time.Date(2026, 12, 24, 12, 0, 0, 0, time.UTC)}
	t.reload()
	return t
}

func (t *tab) reload() {
	t.due, t.store = nil, migrate.Open(t.storage, "/")
	deps := session.Deps{
		Store: t.store, Random: t.random, Now: func() time.Time { return t.now },
		After: func(_ time.Duration, f func()) { t.due = append(t.due, f) },
	}
	t.modes = modes.New(deps, t)
	t.Session = t.modes.Puzzles
}

func (t *tab) Ask(request protocol.Request, _ func() bool, answer func(protocol.Reply, error)) {
	t.due = append(t.due, func() {
		reply := engine.Answer(request)
		var err error
		if t.garble != nil {
			err = t.garble(&reply)
		}
		answer(reply, err)
	})
}

// settle delivers until nothing is due.
func (t *tab) settle() {
	for len(t.due) > 0 {
		f := t.due[0]
		t.due = t.due[1:]
		f()
	}
}

func (t *tab) open(tb testing.TB, fragment string) {
	tb.Helper()
	if err := t.OpenLink(fragment); err != nil {
		tb.Fatal(err)
	}
	t.settle()
}

func (t *tab) try(square tictactoe.Square) {
	t.Press(square)
	t.settle()
}

// win plays the engine's solution.
func (t *tab) win(tb testing.TB) {
	tb.Helper()
	for a := t.Shown; a.State != puzzle.Solved; {
		left := a.Left()
		reply := engine.Answer(protocol.Request{Ask: protocol.AskSolve, Variant: a.Game.Variant().ID(), Moves: a.Game.Moves(), Win: left})
		if reply.Solution == nil || reply.Solution.Win != left {
			tb.Fatalf("%s with %d left: %+v", link.ToPuzzle(a.Puzzle), left, reply)
		}
		if t.try(reply.Solution.Line[0]); a.State != puzzle.Solved && a.Left() != left-1 {
			tb.Fatalf("%s: a right move left %+v, with %v", link.ToPuzzle(a.Puzzle), a, t.Failure)
		}
	}
}

func (t *tab) wantState(tb testing.TB, want puzzle.State) {
	tb.Helper()
	if t.Shown == nil || t.Shown.State != want {
		tb.Fatalf("on show is %+v, want state %d; failure %v, link error %v", t.Shown, want, t.Failure, t.LinkError)
	}
}
