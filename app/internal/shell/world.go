package shell

import (
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/save"
)

// A world is what lasts for as long as the page is open.
type world struct {
	base   string
	store  *save.Store
	worker *browser.Worker
	table  *match.Table
	// trail is made on first use, so that Tic-tac-toe does not wait for maps.
	trail func() *hunt.Trail
	// redraw is set once the shell is mounted; nothing calls back before then.
	redraw browser.Dispatch
}

func newWorld(base string, storage save.Storage) *world {
	w := &world{base: base, store: save.Open(storage, base)}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	w.worker = browser.NewWorker(w.dispatch)
	w.table = match.New(match.Needs{Store: w.store, Engine: w.worker, After: w.after, Random: random})
	w.trail = sync.OnceValue(func() *hunt.Trail { return hunt.New(hunt.Needs{Store: w.store, Random: random, Today: browser.Today}) })
	return w
}

func (w *world) dispatch(f func()) { w.redraw(f) }

func (w *world) after(d time.Duration, f func()) { time.AfterFunc(d, func() { w.dispatch(f) }) }

func (w *world) reloadGames() {
	w.table.Reload()
	w.trail().Reload()
}
