package session_test

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// wrongClock plays for a while with the date years out. Once it is right, today's map has to come back.
func (t *tab) wrongClock() {
	right := t.now
	t.now = t.now.AddDate(pick(t.world, []int{-26, 5}), 0, 0)
	t.Logf("the clock says %v", t.today())
	t.revisit()
	mode := pick(t.world, score.Dailies[:])
	t.press("choose "+string(mode), func() { t.hunt.ChooseMode(mode) })
	t.digs()
	t.moves()
	t.now = right
	t.revisit()
	if date, _ := t.hunt.Game().Date(); date != t.today() {
		t.Fatalf("on %v, %s shows the map of %v", t.today(), t.name, date)
	}
}

// look opens a game from the list and leaves it, which must change nothing that is stored.
func (t *tab) look() {
	t.revisit()
	t.do("done", func() {
		t.modes.Review.Close()
		t.hunt.EndVisit()
	})
	finished := slices.DeleteFunc(listed(t.store), func(g game.Game) bool { return !g.Over() })
	if len(finished) == 0 {
		return
	}
	g, inPlay := pick(t.world, finished), t.onShow()
	t.withoutWriting(func() {
		if g.Kind() == game.TicTacToe {
			t.modes.OpenSaved(g)
		} else {
			t.hunt.Open(g)
		}
		if shown := t.shownOf(g); !shown.Same(g) {
			t.Fatalf("%s looked at %+v, and shows %+v", t.name, g, shown)
		}
		t.modes.Review.Close()
		t.hunt.EndVisit()
	})
	for i, shown := range t.onShow() {
		if !shown.Same(inPlay[i]) {
			t.Fatalf("%s was playing %+v, and is back at %+v", t.name, inPlay[i], shown)
		}
	}
}

// crowdOut begins so many games that the earlier ones are packed.
func (t *tab) crowdOut() {
	t.skipReloads = true
	for range 62 {
		t.reset()
		t.pressAnySquare()
	}
	t.skipReloads = false
}
