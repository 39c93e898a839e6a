package puzzle_test

import (
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// In missedByX, X could win at 9, but lets O win at 3.
var missedByX = []tictactoe.Square{6, 0, 7, 1, 8, 2, 20, 3}

const missedByXLink = "variant=four&moves=6.0.7.1.8.2&win=1"

// playOut opens a game that lacks only its last move, and lets whoever is on turn play that.
func (t *tab) playOut(tb testing.TB, vs string, moves ...tictactoe.Square) {
	tb.Helper()
	g := game.Game{Setup: game.Setup{Variant: "four", Vs: game.Opponent(vs)}}
	for _, square := range moves[:len(moves)-1] {
		g.Moves = append(g.Moves, int(square))
	}
	if err := t.modes.OpenLink(link.ToGame(g)); err != nil {
		tb.Fatal(err)
	}
	t.modes.Match.Press(moves[len(moves)-1])
	if t.settle(); !t.modes.Match.Position().Over() {
		tb.Fatalf("%s did not end", link.ToGame(t.modes.Match.Game()))
	}
}

func TestAMissedWinComesBackUntilItIsSolvedFirstTime(t *testing.T) {
	const day = 24 * time.Hour
	tab := newTab(kv.Memory{})
	tab.playOut(t, "hard", missedByX...)
	wantBackAfter := func(wait time.Duration, want bool) {
		t.Helper()
		tab.Leave()
		tab.now = tab.now.Add(wait)
		tab.reload()
		tab.Open(four)
		tab.settle()
		if own, _ := tab.Own(); own != want || own && link.ToPuzzle(tab.Shown.Puzzle) != missedByXLink {
			t.Fatalf("%v on, %s is on show; own: %t", wait, link.ToPuzzle(tab.Shown.Puzzle), own)
		}
	}
	wantBackAfter(0, true)
	tab.try(20)
	tab.reload()
	tab.win(t)
	wantBackAfter(2*day, false)
	wantBackAfter(2*day, true)
	tab.Reveal()
	tab.settle()
	tab.win(t)
	wantBackAfter(4*day, true)
	tab.Next()
	wantBackAfter(0, false)
	wantBackAfter(4*day, true)
	tab.win(t)
	tab.playOut(t, "friend", missedByX...)
	wantBackAfter(100*day, false)
}

func TestOnlyAWinThatAPersonHereGaveAwayIsKept(t *testing.T) {
	for _, c := range []struct {
		name, link string
		last       tictactoe.Square
	}{
		{"the computer's", "variant=four&vs=easy&as=o&moves=6.0.7.1.8.2.20", 3},
		{"a slower win", "variant=four&vs=easy&moves=6.0.7.24.8.20.16.5", 9},
	} {
		tab := newTab(kv.Memory{})
		if err := tab.modes.OpenLink(c.link); err != nil {
			t.Fatal(err)
		}
		tab.modes.Match.Press(c.last)
		if tab.settle(); !tab.modes.Match.Position().Over() || tab.Due() {
			t.Errorf("%s: over %t, with a puzzle due %t", c.name, tab.modes.Match.Position().Over(), tab.Due())
		}
	}
}

func TestAGameThatEndedElsewhereIsStudiedOnlyInAReview(t *testing.T) {
	tab := newTab(kv.Memory{})
	if err := tab.modes.OpenLink("variant=four&vs=easy&moves=6.0.7.1.8.2.20.3"); err != nil {
		t.Fatal(err)
	}
	if tab.settle(); tab.Due() {
		t.Fatal("a puzzle is due before the review")
	}
	tab.modes.Review.Open()
	if tab.settle(); !tab.Due() {
		t.Error("none is due after it")
	}
}
