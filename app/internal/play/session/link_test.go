package session_test

import (
	"slices"
	"testing"
)

func TestALinkThatDigsAFlaggedSquareLiftsTheFlag(t *testing.T) {
	tab := newWorld(t, 1).tabs[0]
	open := func(fragment string) {
		if err := tab.hunt.OpenLink(fragment); err != nil {
			t.Fatal(err)
		}
	}
	open("mode=large&seed=77")
	tab.hunt.Press(11)
	tab.hunt.ToggleFlag(19)
	id := tab.hunt.Game().ID
	open("mode=large&seed=77&moves=11.19")
	tab.reload()
	if game := tab.hunt.Game(); game.ID != id || !slices.Equal(game.Moves, []int{11, 19}) || len(game.Flags) > 0 {
		t.Errorf("a reload shows %+v, with troubles %v", game, tab.store.Troubles())
	}
}
