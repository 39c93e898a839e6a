package session_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// stepTime passes between one thing and the next.
const stepTime = time.Second

// A reporter is a testing.T or a rapid.T.
type reporter interface {
	Logf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// A world is two devices, each with two tabs, in which nothing happens until an action makes it.
type world struct {
	reporter
	// dice makes the choices of the action under way.
	dice    *rand.Rand
	now     time.Time
	devices []*device
	tabs    []*tab
	files   []file
	relay   relay
	// everShown has each game that any tab has had on show.
	everShown map[game.ID]bool
	// undug has the start of each hunt that has been dug in.
	undug map[game.Setup]treasure.Game
	// skipReloads spares a long history the check of a reload after every press.
	skipReloads bool
	// elsewhere is set when the devices play each other. Timers then keep to the clock, as pings never end.
	elsewhere bool
}

type device struct {
	disk *disk
	// saved is what the disk should hold.
	saved ledger
}

// A file is a backup, and what it should hold.
type file struct {
	text  []byte
	holds ledger
}

// A tab is wired as the page is. Its timers, replies and storage events wait in queues.
type tab struct {
	*world
	*device
	name   string
	random *rand.Rand

	store  *store.Store
	modes  *modes.Modes
	hunt   *hunt.Session
	engine *fakeEngine
	due    []func()
	timers []timer
	// unheard are the keys that the other tab has written.
	unheard []string

	// lastSeen is what was on show when the model last looked, as onShow returns it.
	lastSeen [2]game.Game
	// unsaved is what the tab has shown since it last had nothing waiting to be saved.
	unsaved ledger
}

func newWorld(r reporter, seed uint64) *world {
	w := &world{
		reporter: r, dice: rand.New(rand.NewPCG(seed, 0)), everShown: map[game.ID]bool{}, undug: map[game.Setup]treasure.Game{},
		now: time.Date(2026, time.December, 28, 12, 0, 0, 0, time.UTC),
	}
	for _, name := range []string{"A", "B"} {
		d := &device{&disk{Memory: kv.Memory{}}, newLedger()}
		w.devices = append(w.devices, d)
		for number := 1; number <= 2; number++ {
			t := &tab{world: w, device: d, name: fmt.Sprint(name, number), random: rand.New(rand.NewPCG(w.dice.Uint64(), 0))}
			w.tabs = append(w.tabs, t)
			t.load()
			storetest.Name(t.store, people[len(w.devices)-1], people[len(w.devices)])
		}
	}
	return w
}

func (w *world) today() treasure.Date { return treasure.DateOf(w.now.Date()) }

func pick[T any](w *world, choices []T) T { return choices[w.dice.IntN(len(choices))] }

func (w *world) oneIn(n int) bool { return w.dice.IntN(n) == 0 }

// load opens the page, and forgets whatever was only in memory.
func (t *tab) load() {
	t.due, t.unheard, t.unsaved = nil, nil, newLedger()
	t.relay.dropAll(t)
	t.timers = nil
	t.engine = &fakeEngine{tab: t, answered: map[string]bool{}}
	t.store = migrate.Open(connection{t.disk, t.tellOtherTabs}, "/")
	deps := session.Deps{
		Store: t.store, Random: t.random, Now: func() time.Time { return t.now },
		After: func(d time.Duration, f func()) {
			if t.elsewhere {
				t.timers = append(t.timers, timer{t.now.Add(d), f})
			} else {
				t.due = append(t.due, f)
			}
		},
		Dial:   func(_ string, events live.Events) live.Socket { return t.relay.dial(t, events) },
		Secret: func() string { return fmt.Sprintf("%016x%016x", t.random.Uint64(), t.random.Uint64()) },
	}
	t.modes, t.hunt = modes.New(deps, t.engine), hunt.New(deps)
	t.modes.Resume()
	t.lastSeen = t.onShow()
}

func (t *tab) tellOtherTabs(key string) {
	for _, other := range t.tabs {
		if other != t && other.device == t.device {
			other.unheard = append(other.unheard, key)
		}
	}
}

func (t *tab) sync(key string) {
	t.store.Sync(key)
	t.modes.Sync()
	t.hunt.Refresh()
}

func (t *tab) controls() playtest.Controls { return playtest.ControlsOf(t.modes) }

func (t *tab) onShow() [2]game.Game { return [2]game.Game{t.modes.Table.Game(), t.hunt.Game()} }

// failing reports whether the player is being told that the tab cannot save.
func (t *tab) failing() bool { return slices.Contains(t.store.Troubles(), "trouble.notSaving") }

// inspect returns what a new tab would find on a disk. It opens the disk again only after a write.
func (w *world) inspect(d *disk) *store.Store {
	if d.inspected == nil {
		d.inspected = w.openToRead(d)
	}
	return d.inspected
}

// openToRead opens a disk as a new tab would. Looking must not write.
func (w *world) openToRead(d *disk) *store.Store {
	return migrate.Open(connection{d, func(key string) { w.Fatalf("reading wrote to %s", key) }}, "/")
}

func listed(saves *store.Store) []game.Game {
	return append(storetest.All(saves.Matches), storetest.All(saves.Hunts)...)
}

func (t *tab) visiting() [2]bool { return [2]bool{t.modes.Table.Visiting(), t.hunt.Visiting()} }
