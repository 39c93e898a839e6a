package match

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func wantMoves(t *testing.T, table *tab, want ...tictactoe.Square) {
	t.Helper()
	if got := table.Game().Moves(); !slices.Equal(got, want) {
		t.Fatalf("moves are %v, want %v", got, want)
	}
}

func mustOpen(t *testing.T, table *tab, fragment string) {
	t.Helper()
	if err := table.OpenLink(fragment); err != nil {
		t.Fatal(err)
	}
}

func TestTheComputerWaitsForBothItsPauseAndItsReply(t *testing.T) {
	for first := range 2 {
		table := newTab(save.Memory{}, 1)
		table.ChooseOpponent("expert")
		table.press(0)
		table.deliver(first)
		wantMoves(t, table, 0)
		table.deliver(0)
		wantMoves(t, table, 0, 4)
	}
}

func TestAFailedComputerSaysSoAndCanTryAgain(t *testing.T) {
	table := newTab(save.Memory{}, 1)
	table.ChooseOpponent("expert")
	table.broken = true
	table.press(0)
	table.settle()
	if table.Failure() == nil || table.Thinking() {
		t.Fatalf("failure %v, thinking %v", table.Failure(), table.Thinking())
	}
	table.broken = false
	table.Resume()
	table.settle()
	wantMoves(t, table, 0, 4)
}

func TestALinkSetsAnUnfinishedGameAside(t *testing.T) {
	table := newTab(save.Memory{}, 1)
	table.press(4, 0)
	mustOpen(t, table, "moves=8")
	mustOpen(t, table, "moves=7")
	table.reload()
	table.BringBack()
	wantMoves(t, table, 8)
	table.BringBack()
	wantMoves(t, table, 4, 0)
	mustOpen(t, table, "moves=8")
	table.Discard()
	table.BringBack()
	wantMoves(t, table, 8)
}

func TestBringingAGameBackKeepsALinkedGameOnlyIfItWasPlayedOn(t *testing.T) {
	for _, playedOn := range []bool{false, true} {
		table := newTab(save.Memory{}, 1)
		table.press(4)
		mustOpen(t, table, "moves=8")
		if playedOn {
			table.press(0)
		}
		table.BringBack()
		if _, kept := table.Aside(); kept != playedOn {
			t.Errorf("played on: %v, but kept: %v", playedOn, kept)
		}
	}
}

func TestPlayByMessageGoesOnWithoutFuss(t *testing.T) {
	table := newTab(save.Memory{}, 1)
	table.SwapSides()
	table.press(4)
	mustOpen(t, table, "moves=4.0")
	wantMoves(t, table, 4, 0)
	if _, offered := table.Aside(); offered || !table.Setup().Swapped {
		t.Errorf("offered the old game: %v; seats kept: %v", offered, table.Setup().Swapped)
	}
}

func TestAGameInAnotherTabIsNotWrittenOver(t *testing.T) {
	storage := save.Memory{}
	one, two := newTab(storage, 1), newTab(storage, 2)
	one.press(4)
	two.press(8)
	one.reload()
	wantMoves(t, one, 8)
	one.BringBack()
	wantMoves(t, one, 4)
}

func TestTheSameWinInTwoTabsCountsTwice(t *testing.T) {
	storage := save.Memory{}
	one, two := newTab(storage, 1), newTab(storage, 2)
	one.press(0, 3, 1, 4, 2)
	two.press(0, 3, 1, 4, 2)
	if wins := two.Player(tictactoe.X).Wins; wins != 2 {
		t.Errorf("X has %d wins, want 2", wins)
	}
}

func TestATabFollowsTheSameGameInAnother(t *testing.T) {
	storage := save.Memory{}
	one := newTab(storage, 1)
	one.press(4)
	newTab(storage, 2).press(0, 8)
	one.hearOtherTabs()
	one.press(2)
	wantMoves(t, newTab(storage, 3), 4, 0, 8, 2)
}

// watchedGame returns a tab in which the computer is about to win, and a second that has followed it there.
func watchedGame(t *testing.T) (player, watcher *tab) {
	storage := save.Memory{}
	player = newTab(storage, 1)
	mustOpen(t, player, "vs=expert&moves=0.4.1.2")
	watcher = newTab(storage, 2)
	player.press(8)
	watcher.hearOtherTabs()
	return player, watcher
}

func TestAWatchingTabLandsNoLateReply(t *testing.T) {
	for name, leave := range map[string]func(*Table){
		"undo":     (*Table).Undo,
		"reset":    (*Table).Reset,
		"swap":     (*Table).SwapSides,
		"opponent": func(table *Table) { table.ChooseOpponent(save.Friend) },
		"variant":  func(table *Table) { table.ChooseVariant(tictactoe.Variants()[1]) },
	} {
		player, watcher := watchedGame(t)
		leave(player.Table)
		player.settle()
		watcher.hearOtherTabs()
		watcher.settle()
		reloaded := newTab(player.storage, 3)
		if scores := reloaded.needs.Store.Scores.Get(); reloaded.Link() != player.Link() || scores.Total != 0 || watcher.Thinking() {
			t.Errorf("%s: %s reloads as %s with %+v; the watcher thinks: %v", name, player.Link(), reloaded.Link(), scores, watcher.Thinking())
		}
	}
}

func TestAWatchingTabAnswersForOneThatWasClosed(t *testing.T) {
	_, watcher := watchedGame(t)
	watcher.settle()
	wantMoves(t, watcher, 0, 4, 1, 2, 8, 6)
}

func TestOnlyALinkOneMoveOnIsTheSameGame(t *testing.T) {
	for link, offered := range map[string]bool{"moves=0.3": false, "moves=0.3.1": false, "moves=0.3.1.4.2": true, "moves=0": true} {
		for _, onShow := range tictactoe.Variants()[:2] {
			table := newTab(save.Memory{}, 1)
			table.press(0, 3)
			table.ChooseVariant(onShow)
			mustOpen(t, table, link)
			if _, found := table.Aside(); found != offered {
				t.Errorf("%s with %s on show: offered %v", link, onShow.ID(), found)
			}
		}
	}
}
