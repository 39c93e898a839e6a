package session_test

import (
	"flag"
	"log"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain makes the search repeat. To search further, pass -rapid.seed=0 -rapid.checks=5000.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // The heap is small, and almost all garbage.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "80", "rapid.steps": "80", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

// An action is something that happens in a tab. It makes its choices with the world's
// dice, and passes each change through press or do, so that the model sees it.
type action func(*tab)

func often(weight int, actions ...action) []action { return slices.Repeat(actions, weight) }

var (
	matchActions = slices.Concat(
		often(8, (*tab).moves),
		often(4, (*tab).move, (*tab).undo, (*tab).deliver, (*tab).interrupt),
		often(2, (*tab).redo, (*tab).reset, (*tab).chooseOpponent, (*tab).hint),
		often(1, (*tab).swapSides, (*tab).chooseVariant, (*tab).practise, (*tab).seatOthers, (*tab).mistype),
	)
	huntActions = slices.Concat(
		often(12, (*tab).digs),
		often(6, (*tab).chooseMode),
		often(2, (*tab).playAgain, (*tab).flag, (*tab).huntHint, (*tab).retry, (*tab).turnDays, (*tab).midnight),
	)
	commonActions = slices.Concat(
		often(4, (*tab).openLink, (*tab).openFromList, (*tab).restoreAny, (*tab).hearAll),
		often(2, (*tab).hear, (*tab).reload, (*tab).freeDisk),
		often(1, (*tab).revisit, (*tab).bringBack, (*tab).fillDisk, (*tab).clearScore, (*tab).wrongClock, (*tab).look),
	)
	// A run that keeps to one of the two games gets deeper into it.
	mixes = [][]action{
		slices.Concat(matchActions, commonActions),
		slices.Concat(huntActions, commonActions),
		slices.Concat(matchActions, huntActions, commonActions),
	}
)

func TestNoMoveIsLostAndEachGameCountsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		w := newWorld(t, seed)
		actions := pick(w, mixes)
		t.Repeat(map[string]func(*rapid.T){"step": func(t *rapid.T) {
			// Each step has dice of its own, so that shrinking can drop one and leave the others as they were.
			w.dice = rand.New(rand.NewPCG(seed, rapid.Uint64().Draw(t, "dice")))
			tab := pick(w, w.tabs)
			if w.oneIn(150) {
				tab.crowdOut()
			}
			for range 1 + w.dice.IntN(3) {
				pick(w, actions)(tab)
				tab.check()
			}
		}})
		w.settle()
		w.checkMerging(w.tabs[0].backup(), w.tabs[len(w.tabs)-1].backup())
	})
}

// settle frees the disks and lets everything arrive, after which all must be saved and no computer may still be thinking.
func (w *world) settle() {
	for _, t := range w.tabs {
		t.freeDisk()
		t.revisit()
	}
	for slices.ContainsFunc(w.tabs, func(t *tab) bool { return len(t.due)+len(t.unheard) > 0 }) {
		for _, t := range w.tabs {
			t.hearAll()
			t.deliverAll()
		}
	}
	for _, t := range w.tabs {
		if t.check(); t.modes.Match.Thinking() {
			w.Fatalf("the computer in %s has not moved", t.name)
		}
	}
}
