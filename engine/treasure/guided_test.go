package treasure

import "testing"

func TestTheGuidedMapNeedsNoLuck(t *testing.T) {
	game := Guided()
	for hint, found := game.Hint(); found; hint, found = game.Hint() {
		view := game.View()
		if view.BesideAZero(10) {
			t.Errorf("after %v the bomb is called safe", game.Digs())
		}
		game, _ = game.Dig(hint.Square)
	}
	if view := game.View(); view.Outcome != Won || view.Digs != view.Par {
		t.Errorf("hints end in %s after %d digs, with a par of %d", view.Outcome, view.Digs, view.Par)
	}
}
