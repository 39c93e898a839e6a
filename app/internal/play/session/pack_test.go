package session_test

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// quiet drops the log, which for a long history would bury the failure.
type quiet struct{ *testing.T }

func (quiet) Logf(string, ...any) {}

func TestEveryGameStillOpensAndCountsOnceAsOldOnesArePacked(t *testing.T) {
	rounds, daysEach, gamesEach := 3, 10, 6
	if testing.Short() {
		rounds, daysEach, gamesEach = 2, 8, 6
	}
	w := newWorld(quiet{t}, 1)
	w.skipReloads = true
	for round := range rounds {
		for range daysEach {
			w.playADay(gamesEach)
		}
		if round%3 == 0 {
			pick(w, w.tabs).clearScore()
		}
		a, b := pick(w, w.tabs[:2]), pick(w, w.tabs[2:])
		fromA, fromB := a.backup(), b.backup()
		a.restore(fromB)
		b.restore(fromA)
		pick(w, w.tabs).restore(pick(w, w.files))
		for _, tab := range w.tabs {
			tab.hearAll()
			w.checkScores(tab.name, tab.store, tab.saved)
			w.checkScores("the disk of "+tab.name, w.inspect(tab.disk), tab.saved)
		}
	}
	w.checkMerging(w.files[0], w.tabs[0].backup())

	for _, tab := range w.tabs {
		tab.check()
		for _, kind := range []game.Kind{game.TicTacToe, game.TreasureHunt} {
			if tab.disk.Keys(storetest.Prefix+string(kind)+"-pack/") == nil {
				t.Errorf("%s has packed no game of %s", tab.name, kind)
			}
		}
	}
}

// playADay plays daily maps on one device or both, and then games of each kind in any tabs.
func (w *world) playADay(games int) {
	pick(w, w.tabs).midnight()
	for range 2 + w.dice.IntN(3) {
		t, careful := pick(w, w.tabs), !w.oneIn(4)
		mode := pick(w, score.Dailies[:])
		t.press("choose "+string(mode), func() { t.hunt.ChooseMode(mode) })
		for !t.hunt.Game().Over() {
			t.dig(careful)
		}
	}
	for range games {
		t := pick(w, w.tabs)
		if w.oneIn(10) {
			t.hearAll()
		}
		for t.reset(); !t.modes.Table.Game().Over(); {
			t.move()
		}
		t.press("choose classic", func() { t.hunt.ChooseMode(treasure.Classic) })
		for t.playAgain(); !t.hunt.Game().Over(); {
			t.dig(false)
		}
	}
}
