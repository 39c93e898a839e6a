package session_test

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

func (t *tab) pressSquares(squares ...int) {
	for _, square := range squares {
		t.pressSquare(square)
	}
}

func (t *tab) openMatchLink(fragment string) {
	t.press("open #"+fragment, func() {
		if err := t.modes.OpenLink(fragment); err != nil {
			t.Fatalf("%v", err)
		}
	})
}

func TestAnEndingFromALinkCountsOnceInATabThatHasNotHeardOfTheFirst(t *testing.T) {
	w := newWorld(t, 1)
	first, second := w.tabs[0], w.tabs[1]
	second.openMatchLink("moves=0.3.1.4")
	first.pressSquares(0, 3, 1, 4, 2)
	second.pressSquares(2)
	second.hearAll()
	if played := second.modes.Table.Tally().Played; played != 1 {
		t.Errorf("%d games count, want 1", played)
	}
}

func TestAListedGameOpensThoughAnotherTabHasPlayedOnAndThenBranched(t *testing.T) {
	w := newWorld(t, 1)
	first, second := w.tabs[0], w.tabs[1]
	first.pressSquares(0, 1, 2)
	second.hearAll()
	entry := storetest.All(second.store.Matches)[0]
	first.pressSquares(3)
	for range 3 {
		first.press("undo", first.controls().Undo)
	}
	first.pressSquares(8)
	second.modes.Table.Open(entry)
	if moves := second.modes.Table.Game().Moves; !slices.Equal(moves, []int{0, 1, 2, 3}) {
		t.Errorf("opening %v shows %v", entry.Moves, moves)
	}
}

func TestReturningToAHuntKeepsWhatAnotherTabHasJustAdded(t *testing.T) {
	w := newWorld(t, 1)
	first, second := w.tabs[0], w.tabs[1]
	const link = "mode=large&seed=77&moves=11"
	if err := first.hunt.OpenLink(link); err != nil {
		t.Fatal(err)
	}
	second.hearAll()
	first.hunt.ToggleFlag(19)
	w.now = w.now.Add(stepTime)
	if err := second.hunt.OpenLink(link); err != nil {
		t.Fatal(err)
	}
	if first.hearAll(); first.hunt.NoteOn(19) != hunt.Flag || second.hunt.NoteOn(19) != hunt.Flag {
		t.Errorf("the flags are %v and %v, want [19] in both tabs", first.hunt.Game().Flags, second.hunt.Game().Flags)
	}
}

func TestANewBoardIsTheLatestThoughAnUnseenOneHasALaterTime(t *testing.T) {
	w := newWorld(t, 1)
	first, second := w.tabs[0], w.tabs[1]
	first.controls().Reset()
	second.store.Sync("")
	w.now = w.now.Add(-stepTime)
	second.controls().Reset()
	id := second.modes.Table.Game().ID
	if second.load(); second.modes.Table.Game().ID != id {
		t.Errorf("a reload shows %s, want %s", second.modes.Table.Game().ID, id)
	}
}
