package match

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func wantMoves(t *testing.T, s *tab, want ...tictactoe.Square) {
	t.Helper()
	if got := s.Position().Moves(); !slices.Equal(got, want) {
		t.Fatalf("moves are %v, want %v", got, want)
	}
}

func mustOpen(t *testing.T, s *tab, fragment string) {
	t.Helper()
	if err := s.OpenLink(fragment); err != nil {
		t.Fatal(err)
	}
}

func TestTheComputerWaitsForBothItsPauseAndItsReply(t *testing.T) {
	for first := range 2 {
		s := newTab(save.Memory{}, 1)
		s.ChooseOpponent("expert")
		s.press(0)
		s.deliver(first)
		wantMoves(t, s, 0)
		s.deliver(0)
		wantMoves(t, s, 0, 4)
	}
}

func TestAFailedComputerSaysSoAndCanTryAgain(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.ChooseOpponent("expert")
	s.garble = broken
	s.press(0)
	s.settle()
	if s.Failure() == nil || s.Thinking() {
		t.Fatalf("failure %v, thinking %v", s.Failure(), s.Thinking())
	}
	s.garble = nil
	s.Resume()
	s.settle()
	wantMoves(t, s, 0, 4)
}

func TestAnIllegalReplyIsRefusedAndTold(t *testing.T) {
	for _, move := range []*tictactoe.Square{nil, new(tictactoe.Square(0)), new(tictactoe.Square(-1)), new(tictactoe.Square(99))} {
		s := newTab(save.Memory{}, 1)
		s.garble = func(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{Move: move}, nil }
		s.ChooseOpponent("easy")
		s.press(0)
		if s.settle(); s.Failure() == nil {
			t.Error("no failure is reported")
		}
		s.reload()
		wantMoves(t, s, 0)
	}
}

func TestEveryWayOutOfAGameLeavesAWayBack(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"reset":       func(s *tab) { s.Reset() },
		"reset twice": func(s *tab) { s.Reset(); s.Reset() },
		"swap":        func(s *tab) { s.SwapSides() },
		"opponent":    func(s *tab) { s.ChooseOpponent("easy") },
		"link":        func(s *tab) { mustOpen(t, s, "variant=five&moves=8") },
	} {
		for undone := range 4 {
			s := newTab(save.Memory{}, 1)
			s.press(4, 0, 8)
			for range undone {
				s.Undo()
			}
			before := s.Game()
			leave(s)
			if s.BringBack(); !s.Game().Same(before) {
				t.Errorf("%s: the offer leads to %+v, want %+v", name, s.Game(), before)
			}
			leave(s)
			s.settle()
			_, offered := s.Offer()
			if s.reload(); offered || !slices.ContainsFunc(s.deps.Store.Matches.List(), before.Same) {
				t.Errorf("%s: still offered: %v; the list is %+v", name, offered, s.deps.Store.Matches.List())
			}
		}
	}
}

func TestAChangeOfOpponentOrVariantReturnsToItsGame(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.press(4, 0)
	s.ChooseOpponent("easy")
	s.ChooseOpponent(save.Friend)
	wantMoves(t, s, 4, 0)
	s.Undo()
	s.Undo()
	mustOpen(t, s, "variant=misere&vs=hard&moves=0.3.1.4.2")
	s.choose("classic")
	s.Redo()
	wantMoves(t, s, 4)
	s.ChooseOpponent("easy")
	if s.choose("misere"); s.Setup().Vs != "hard" || !s.Position().Over() {
		t.Errorf("Misère is now %+v", s.Game())
	}
}

func TestTheOpponentChangesOnlyWhenThePlayerChangesIt(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	mustOpen(t, s, "vs=expert&as=o")
	for _, variant := range []string{"misere", "classic"} {
		s.choose(variant)
		s.settle()
	}
	s.ChooseOpponent(save.Friend)
	for _, variant := range []string{"misere", "classic"} {
		if s.choose(variant); s.Setup().Vs != save.Friend {
			t.Errorf("%s is against %s", variant, s.Setup().Vs)
		}
	}
}

func TestOnlyASingleTurnTakenBackLeavesTheList(t *testing.T) {
	for undone, want := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2} {
		s := newTab(save.Memory{}, 1)
		s.press(0, 1, 2, 3)
		for range undone {
			s.Undo()
		}
		if s.press(8); len(s.deps.Store.Matches.List()) != want || s.CanRedo() {
			t.Errorf("after %d undone, the list is %+v", undone, s.deps.Store.Matches.List())
		}
	}
}

func TestAWinFromALinkToItsOwnPastCountsOnce(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.press(0, 3, 1, 5, 4, 6, 2)
	for _, last := range []tictactoe.Square{2, 8} {
		mustOpen(t, s, "moves=0.3.1.5.4.6")
		s.press(last)
	}
	if !s.Position().Over() || s.Tally().Played != 1 {
		t.Errorf("the score is %+v", s.Tally())
	}
	s.Reset()
	if s.press(0, 3, 1, 5, 4, 6, 2); s.Tally().Played != 2 {
		t.Errorf("after the same game from the start, the score is %+v", s.Tally())
	}
}

func TestATypedNameOutlastsAnyCharacter(t *testing.T) {
	s, nameOf := newTab(save.Memory{}, 1), func(id string) string { return map[string]string{"cat": "Mochi", "owl": "Juniper"}[id] }
	s.SetName(tictactoe.X, "Ben")
	for _, character := range []string{"cat", "owl", ""} {
		for side, name := range map[tictactoe.Mark]string{tictactoe.X: "Ben", tictactoe.O: nameOf(character)} {
			if s.SetCharacter(side, character, nameOf); s.Player(side).Person != (save.Person{Name: name, Character: character}) {
				t.Errorf("%v is %+v, want the name %q", side, s.Player(side).Person, name)
			}
		}
	}
}

func TestPlayByMessageGoesOnWithoutFuss(t *testing.T) {
	s := newTab(save.Memory{}, 1)
	s.SwapSides()
	s.press(4)
	mustOpen(t, s, "moves=4.0")
	wantMoves(t, s, 4, 0)
	if _, offered := s.Offer(); offered || !s.Setup().Swapped {
		t.Errorf("offered the old game: %v; seats kept: %v", offered, s.Setup().Swapped)
	}
}

func TestAGameInAnotherTabIsNotWrittenOver(t *testing.T) {
	storage := save.Memory{}
	one, two := newTab(storage, 1), newTab(storage, 2)
	one.press(4)
	two.press(8)
	one.reload()
	wantMoves(t, one, 8)
	one.Open(one.deps.Store.Matches.List()[1])
	wantMoves(t, one, 4)
}

func TestTheSameWinInTwoTabsCountsTwice(t *testing.T) {
	storage := save.Memory{}
	one, two := newTab(storage, 1), newTab(storage, 2)
	one.press(0, 3, 1, 4, 2)
	two.press(0, 3, 1, 4, 2)
	two.hearOtherTabs()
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
	for name, leave := range map[string]func(*Session){
		"undo":     (*Session).Undo,
		"reset":    (*Session).Reset,
		"swap":     (*Session).SwapSides,
		"opponent": func(s *Session) { s.ChooseOpponent(save.Friend) },
		"variant":  func(s *Session) { s.ChooseVariant(tictactoe.Variants()[1]) },
	} {
		player, watcher := watchedGame(t)
		leave(player.Session)
		player.settle()
		watcher.hearOtherTabs()
		watcher.settle()
		reloaded := newTab(player.storage, 3)
		if scores := reloaded.deps.Store.Tally("classic/expert"); reloaded.Game().Link() != player.Game().Link() || scores.Played != 0 || watcher.Thinking() {
			t.Errorf("%s: %s reloads as %s with %+v; the watcher thinks: %v", name, player.Game().Link(), reloaded.Game().Link(), scores, watcher.Thinking())
		}
	}
}

func TestAWatchingTabAnswersForOneThatWasClosed(t *testing.T) {
	_, watcher := watchedGame(t)
	watcher.settle()
	wantMoves(t, watcher, 0, 4, 1, 2, 8, 6)
}

func TestOnlyALinkOneMoveOnIsTheSameGame(t *testing.T) {
	for link, same := range map[string]bool{"moves=0.3": true, "moves=0.3.1": true, "moves=0.3.1.4.2": false, "moves=0": false} {
		for _, onShow := range []string{"classic", "misere"} {
			s := newTab(save.Memory{}, 1)
			s.press(0, 3)
			id := s.Game().ID
			s.choose(onShow)
			if mustOpen(t, s, link); (s.Game().ID == id) != same || s.Tally().Played != 0 {
				t.Errorf("%s with %s on show: %+v, %+v", link, onShow, s.Game(), s.Tally())
			}
		}
	}
}
