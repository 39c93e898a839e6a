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

// services are what lasts for as long as the page is open.
type services struct {
	base   string
	store  *save.Store
	worker *browser.Worker
	table  *match.Table
	// trail is made on first use, so that Tic-tac-toe does not wait for maps.
	trail func() *hunt.Trail
	// redraw is set once the shell is mounted; nothing calls back before then.
	redraw browser.Dispatch
}

func newServices(base string, storage save.Storage) *services {
	s := &services{base: base, store: save.Open(storage, base)}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	s.worker = browser.NewWorker(s.dispatch)
	s.table = match.New(match.Needs{Store: s.store, Engine: s.worker, After: s.after, Random: random})
	s.trail = sync.OnceValue(func() *hunt.Trail { return hunt.New(hunt.Needs{Store: s.store, Random: random, Today: browser.Today}) })
	return s
}

func (s *services) dispatch(f func()) { s.redraw(f) }

func (s *services) after(d time.Duration, f func()) { time.AfterFunc(d, func() { s.dispatch(f) }) }

func (s *services) reloadGames() {
	s.table.Reload()
	s.trail().Reload()
}
