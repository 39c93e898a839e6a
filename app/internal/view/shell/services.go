package shell

import (
	"cmp"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/today"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
)

// services are what lasts for as long as the page is open.
type services struct {
	base   string
	store  *store.Store
	modes  *modes.Modes
	agenda *today.Agenda
	worker *browser.Worker
	// hunt is made on first use, so that Tic-tac-toe does not wait for maps.
	hunt func() *hunt.Session
	// relay is what the site last said of live play.
	relay browser.Relay
	// qrCodes are the worker's drawings, by link.
	qrCodes map[string]string
	// redraw is set once the shell is mounted; nothing calls back before then.
	redraw browser.Dispatch
}

func newServices(base string, storage kv.Storage, now func() time.Time) *services {
	s := &services{base: base, store: migrate.Open(storage, base), qrCodes: map[string]string{}}
	deps := session.Deps{Store: s.store, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Now: now, Local: browser.Local, After: s.after}
	started := time.Now()
	deps.Dial, deps.Secret, deps.Uptime = s.dial, browser.Secret, func() time.Duration { return time.Since(started) }
	s.store.OnResult = sync.OnceFunc(browser.AskToKeepStorage)
	s.worker = browser.NewWorker(s.dispatch)
	s.modes = modes.New(deps, s.worker)
	s.agenda = today.New(deps)
	s.hunt = sync.OnceValue(func() *hunt.Session { return hunt.New(deps) })
	return s
}

func (s *services) dispatch(f func()) { s.redraw(f) }

func (s *services) after(d time.Duration, f func()) { time.AfterFunc(d, func() { s.dispatch(f) }) }

func (s *services) findRelay(done func(browser.Relay)) {
	browser.FindRelay(func(relay browser.Relay) {
		s.dispatch(func() {
			relay.Origin = cmp.Or(relay.Origin, s.relay.Origin) // Links need it most while the server is away.
			s.relay = relay
			done(relay)
		})
	})
}

func (s *services) dial(room string, events live.Events) live.Socket {
	return browser.Dial(s.findRelay, s.dispatch, room, events)
}
