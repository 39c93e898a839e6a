// Package hunt is what happens when someone presses something in Treasure
// Hunt: which map is on show, what counts, and what is kept. It knows nothing of the screen.
package hunt

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Needs is all that a Trail takes from the world.
type Needs struct {
	Store  *save.Store
	Random *rand.Rand
	// Today returns the date on this device's calendar.
	Today func() treasure.Date
}

// A Trail is the hunt on show.
type Trail struct {
	needs  Needs
	record save.Hunt
	game   treasure.Game
	latest Event
}

// New returns the hunt that was left last, or a new Classic one.
func New(needs Needs) *Trail {
	t := &Trail{needs: needs}
	t.Reload()
	return t
}

// Reload returns to the stored hunt, after a backup has replaced it.
func (t *Trail) Reload() {
	record := t.newMap(treasure.Classic)
	if games := t.needs.Store.Hunts.Get().Games; len(games) > 0 {
		record = games[0]
	}
	t.show(record)
	t.Refresh()
}

// View returns what the player can see.
func (t *Trail) View() treasure.View { return t.game.View() }

// Mode returns the kind of map on show.
func (t *Trail) Mode() treasure.Mode { return t.record.Mode }

// Press digs square, if it may be dug and has no flag.
func (t *Trail) Press(square treasure.Square) {
	t.catchUp()
	game, err := t.game.Dig(square)
	if err != nil || t.Flagged(square) {
		t.note(Refused, square)
		return
	}
	t.game, t.record.Moves, t.record.Linked = game, game.Digs(), false
	if t.record.ID == 0 {
		t.record.ID = t.newID()
	}
	t.storeProgress()
	if game.Outcome() != treasure.Playing && !t.record.Practice {
		t.needs.Store.CountHunt(t.record, game.View())
	}
	t.note(Dug, square)
}

func (t *Trail) newID() uint32 { return max(1, t.needs.Random.Uint32()) }

// keep shows a hunt and stores it.
func (t *Trail) keep(record save.Hunt) {
	t.show(record)
	t.store()
}

func (t *Trail) show(record save.Hunt) {
	if date, counts := firstAttempt(record); counts {
		record.Progress = t.needs.Store.Attempt(date).Progress
	}
	game, err := record.Replay()
	if err != nil {
		panic(err) // Saves and links are checked when read.
	}
	t.record, t.game = record, game
}

func (t *Trail) store() {
	t.needs.Store.Hunts.Update(func(shelf *save.Shelf[save.Hunt]) { shelf.Put(t.record) })
}

func (t *Trail) storeProgress() {
	if date, counts := firstAttempt(t.record); counts {
		t.writeDiary(date)
	}
	t.store()
}

func (t *Trail) drop() {
	t.needs.Store.Hunts.Update(func(shelf *save.Shelf[save.Hunt]) { shelf.Drop(t.record) })
}
