package match

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A referee keeps its own score, from the moves that it sees end a game.
type referee struct {
	*tab
	tallies map[save.Setup]save.Tally
}

func (r *referee) watch(t *rapid.T, byComputer bool, act func()) {
	before := r.Game()
	act()
	after := r.Game()
	if after.Ply() == before.Ply() {
		return
	}
	if after.Ply() != before.Ply()+1 || r.Player(before.Turn()).Computer != byComputer {
		t.Fatalf("out of turn: %v became %v", before.Moves(), after.Moves())
	}
	if !after.Over() || r.Practising() {
		return
	}
	pairing := save.Setup{Variant: r.Setup().Variant, Vs: r.Setup().Vs}
	tally := r.tallies[pairing]
	switch winner := after.Outcome().Winner(); {
	case winner == tictactoe.Empty:
		tally.Draws++
	case (winner == tictactoe.X) != r.Setup().Swapped:
		tally.Wins[0]++
	default:
		tally.Wins[1]++
	}
	r.tallies[pairing] = tally
}

func (r *referee) check(t *rapid.T) {
	game, setup := r.Game(), r.Setup()
	if _, err := tictactoe.Replay(game.Variant(), game.Moves()); err != nil {
		t.Fatal(err)
	}
	if want := r.tallies[save.Setup{Variant: setup.Variant, Vs: setup.Vs}]; r.Tally() != want {
		t.Fatalf("score is %v, want %v", r.Tally(), want)
	}
	if r.Thinking() && len(r.due) == 0 {
		t.Fatal("the computer is thinking, but nothing is on its way")
	}
	if again := newTab(r.storage, 0); again.Setup() != setup || !slices.Equal(again.Game().Moves(), game.Moves()) || again.CanRedo() != r.CanRedo() {
		t.Fatalf("a reload turns %s into %s", r.Link(), again.Link())
	}
	if advice, _ := r.Hint(); advice != nil && !game.Allows(advice.Square) {
		t.Fatalf("a stale hint points to square %d", advice.Square)
	}
	if troubles := r.needs.Store.Troubles(); troubles != nil {
		t.Fatal(troubles)
	}
}

func TestAnySequenceOfEventsLeavesALegalGameAndARightScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := &referee{newTab(save.Memory{}, rapid.Uint64().Draw(t, "seed")), map[save.Setup]save.Tally{}}
		links := []string{"moves=0.3.1.4"}
		deliver := func(t *rapid.T) {
			if len(r.due) > 0 {
				r.watch(t, true, func() { r.deliver(rapid.IntRange(0, len(r.due)-1).Draw(t, "due")) })
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"": r.check,
			"play": func(t *rapid.T) {
				for range rapid.IntRange(1, 12).Draw(t, "turns") {
					squares := append(r.Game().Legal(), 0, -1)
					r.watch(t, false, func() { r.Press(rapid.SampledFrom(squares).Draw(t, "square")) })
					deliver(t)
				}
			},
			"late reply": deliver,
			"undo": func(t *rapid.T) {
				could := r.CanUndo()
				if r.Undo(); could && r.Thinking() {
					t.Fatal("Undo stopped on the computer's turn")
				}
			},
			"hint":         func(*rapid.T) { r.ToggleHint() },
			"review":       func(*rapid.T) { r.OpenReview() },
			"practise":     func(*rapid.T) { r.Practise() },
			"end practice": func(*rapid.T) { r.EndPractice() },
			"redo":         func(*rapid.T) { r.Redo() },
			"reset":        func(*rapid.T) { r.Reset() },
			"swap":         func(*rapid.T) { r.SwapSides() },
			"reload":       func(*rapid.T) { r.reload() },
			"bring back":   func(*rapid.T) { r.BringBack() },
			"opponent":     func(t *rapid.T) { r.ChooseOpponent(rapid.SampledFrom(save.Opponents()).Draw(t, "vs")) },
			"variant":      func(t *rapid.T) { r.ChooseVariant(rapid.SampledFrom(tictactoe.Variants()).Draw(t, "variant")) },
			"link": func(t *rapid.T) {
				links = append(links, r.Link())
				if err := r.OpenLink(rapid.SampledFrom(links).Draw(t, "link")); err != nil {
					t.Fatal(err)
				}
			},
		})
	})
}
