package match

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
)

func TestALateHintNeverShows(t *testing.T) {
	table := newTab(save.Memory{}, 1)
	table.ToggleHint()
	table.press(4)
	table.Undo()
	table.settle()
	if advice, wanted := table.Hint(); advice != nil || wanted {
		t.Errorf("hint %v, wanted %v", advice, wanted)
	}
}

func TestAReviewGoesToTheTurningPointUnlessSteered(t *testing.T) {
	for _, steered := range []bool{false, true} {
		table, want := newTab(save.Memory{}, 1), 4
		table.press(0, 4, 8, 2, 6, 3, 7)
		table.OpenReview()
		if steered {
			table.Review().Go(-5)
			want = 1
		}
		if table.settle(); table.Review().Move != want {
			t.Errorf("steered %v: on move %d, want %d", steered, table.Review().Move, want)
		}
	}
}

func TestLeavingAReviewStopsItsRequests(t *testing.T) {
	table := newTab(save.Memory{}, 1)
	table.press(0, 3, 1, 4, 2)
	table.OpenReview()
	table.CloseReview()
	if table.deliver(0); len(table.due) > 0 || table.Review() != nil {
		t.Errorf("%d requests are still due", len(table.due))
	}
}

func TestPracticeLeavesTheFinishedGameAndTheScore(t *testing.T) {
	table := newTab(save.Memory{}, 1)
	table.press(0, 3, 1, 4, 2)
	table.OpenReview()
	table.Practise()
	table.Undo()
	table.press(8, 5)
	table.reload()
	table.Reset()
	wantMoves(t, table, 0, 3, 1, 4)
	table.EndPractice()
	wantMoves(t, table, 0, 3, 1, 4, 2)
	if _, offered := table.Aside(); offered || table.Tally() != (save.Tally{Wins: [2]int{1, 0}}) {
		t.Errorf("score %v; a game set aside: %v", table.Tally(), offered)
	}
}

func TestPracticeAgainstTheComputerStartsOnThePersonsTurn(t *testing.T) {
	for move, want := range map[int]int{1: 0, 2: 2, 5: 4, 6: 4} {
		table := newTab(save.Memory{}, 1)
		mustOpen(t, table, "vs=expert&moves=0.4.1.2.3.6")
		table.OpenReview()
		table.Review().Go(move)
		if table.Practise(); table.Game().Ply() != want {
			t.Errorf("from move %d it starts after %d moves, want %d", move, table.Game().Ply(), want)
		}
	}
}
