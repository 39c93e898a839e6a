package hunt

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A hunt of this many digs is too much to lose to one stray press.
const longHunt = 5

func (t *Trail) newMap(mode treasure.Mode) save.Hunt {
	return save.Hunt{Mode: mode, Seed: t.needs.Random.Uint32()}
}

// PlayAgain starts a new map of the same size. A day has only one, so after the daily map it is a Medium one.
func (t *Trail) PlayAgain() {
	mode := t.Mode()
	_, inDiary := firstAttempt(t.record)
	if !inDiary && (t.Practising() || len(t.record.Moves) < longHunt) {
		t.drop()
	}
	if mode == treasure.Daily {
		mode = treasure.Medium
	}
	t.keep(t.newMap(mode))
	t.note(Started, 0)
}

// ChooseMode returns to the unfinished hunt of a mode, or starts one.
func (t *Trail) ChooseMode(mode treasure.Mode) {
	switch record, found := t.needs.Store.Hunts.Get().Latest(string(mode)); {
	case mode == treasure.Daily:
		t.openDay(t.needs.Today())
	case mode == t.Mode():
	case found && !over(record):
		t.keep(record)
		t.note(Opened, 0)
	default:
		t.keep(t.newMap(mode))
		t.note(Started, 0)
	}
}

func over(record save.Hunt) bool {
	game, err := record.Replay()
	return err != nil || game.Outcome() != treasure.Playing
}

// Practising reports whether the hunt on show is a retry, which counts for nothing.
func (t *Trail) Practising() bool { return t.record.Practice }

// Retry starts a finished map again, as practice.
func (t *Trail) Retry() {
	if t.game.Outcome() != treasure.Playing {
		t.keep(save.Hunt{Mode: t.record.Mode, Seed: t.record.Seed, Practice: true})
		t.note(Started, 0)
	}
}

// EndPractice returns to the hunt that was retried.
func (t *Trail) EndPractice() {
	record, found := t.needs.Store.Hunts.Get().Latest(string(t.Mode()))
	switch {
	case !t.Practising():
	case found:
		t.drop()
		t.keep(record)
		t.note(Opened, 0)
	default:
		t.PlayAgain()
	}
}

// ModeName returns what a mode is called on screen.
func ModeName(mode treasure.Mode) string {
	name := strings.ToUpper(string(mode[:1])) + string(mode[1:])
	switch mode {
	case treasure.Classic:
		return name
	case treasure.Daily:
		return name + " map"
	}
	return "Clue Hunt: " + name
}
