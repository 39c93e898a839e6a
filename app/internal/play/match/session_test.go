package match_test

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestTheComputerWaitsForBothItsPauseAndItsReply(t *testing.T) {
	for first := range 2 {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.Match.ChooseOpponent("expert")
		s.Press(0)
		s.Deliver(first)
		s.WantMoves(t, 0)
		s.Deliver(0)
		s.WantMoves(t, 0, 4)
	}
}

func TestAFailedComputerSaysSoAndCanTryAgain(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Match.ChooseOpponent("expert")
	s.Garble = playtest.Broken
	s.Press(0)
	s.Settle()
	if s.Match.Failure() == nil || s.Match.Thinking() {
		t.Fatalf("failure %v, thinking %v", s.Match.Failure(), s.Match.Thinking())
	}
	s.Garble = nil
	s.Match.Resume()
	s.Settle()
	s.WantMoves(t, 0, 4)
}

func TestAnIllegalReplyIsRefusedAndTold(t *testing.T) {
	for _, move := range []*tictactoe.Square{nil, new(tictactoe.Square(0)), new(tictactoe.Square(-1)), new(tictactoe.Square(99))} {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.Garble = func(protocol.Reply) (protocol.Reply, error) { return protocol.Reply{Move: move}, nil }
		s.Match.ChooseOpponent("easy")
		s.Press(0)
		if s.Settle(); s.Match.Failure() == nil {
			t.Error("no failure is reported")
		}
		s.Reload()
		s.WantMoves(t, 0)
	}
}

func TestEveryWayOutOfAGameLeavesAWayBack(t *testing.T) {
	for name, leave := range map[string]func(*playtest.Tab){
		"reset":       func(s *playtest.Tab) { s.Match.Reset() },
		"reset twice": func(s *playtest.Tab) { s.Match.Reset(); s.Match.Reset() },
		"swap":        func(s *playtest.Tab) { s.Match.SwapSides() },
		"opponent":    func(s *playtest.Tab) { s.Match.ChooseOpponent("easy") },
		"link":        func(s *playtest.Tab) { s.MustOpen(t, "variant=five&moves=8") },
	} {
		for undone := range 4 {
			s := playtest.NewTab(kv.Memory{}, 1)
			s.Press(4, 0, 8)
			for range undone {
				s.Match.Undo()
			}
			before := s.Game()
			leave(s)
			if s.BringBack(); !s.Game().Same(before) {
				t.Errorf("%s: the offer leads to %+v, want %+v", name, s.Game(), before)
			}
			leave(s)
			s.Settle()
			_, offered := s.Offer()
			if s.Reload(); offered || !slices.ContainsFunc(storetest.All(s.Store.Matches), before.Same) {
				t.Errorf("%s: still offered: %v; the list is %+v", name, offered, storetest.All(s.Store.Matches))
			}
		}
	}
}

func TestAChangeOfOpponentOrVariantReturnsToItsGame(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(4, 0)
	s.Match.ChooseOpponent("easy")
	s.Match.ChooseOpponent(game.SameDevice)
	s.WantMoves(t, 4, 0)
	s.Match.Undo()
	s.Match.Undo()
	s.MustOpen(t, "variant=misere&vs=hard&moves=0.3.1.4.2")
	s.Match.Choose(game.DefaultSetup())
	s.Match.Redo()
	s.WantMoves(t, 4)
}

func TestAChoiceGivesJustWhatWasChosen(t *testing.T) {
	for _, left := range []string{"vs=easy&moves=0.3.1.4.2", "vs=easy&moves=0.3", "moves=0.3.1.4.2"} {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.MustOpen(t, "variant=misere&"+left)
		s.Match.Choose(game.DefaultSetup())
		if s.Choose("misere"); s.Game().Setup != (game.Setup{Variant: "misere", Vs: game.SameDevice}) || s.Game().Begun() {
			t.Errorf("after %s, Misère for two is %+v", left, s.Game())
		}
	}
}

func TestAnUnfinishedGameIsResumedUnlessTheOtherPlayerIsToStart(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(4)
	s.Choose("misere")
	s.Match.SwapSides()
	s.Choose("classic")
	s.WantMoves(t, 4)
	s.Match.Choose(game.Setup{Variant: "classic", Vs: game.SameDevice, Swapped: true})
	s.WantMoves(t)
}

func TestTheOpponentChangesOnlyWhenThePlayerChangesIt(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.MustOpen(t, "vs=expert&as=o")
	for _, variant := range []string{"misere", "classic"} {
		s.Choose(variant)
		s.Settle()
	}
	s.Match.ChooseOpponent(game.SameDevice)
	for _, variant := range []string{"misere", "classic"} {
		if s.Choose(variant); s.LocalSetup().Vs != game.SameDevice {
			t.Errorf("%s is against %s", variant, s.LocalSetup().Vs)
		}
	}
}

func TestOnlyASingleTurnTakenBackLeavesTheList(t *testing.T) {
	for undone, want := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2} {
		s := playtest.NewTab(kv.Memory{}, 1)
		s.Press(0, 1, 2, 3)
		for range undone {
			s.Match.Undo()
		}
		if s.Press(8); len(storetest.All(s.Store.Matches)) != want || s.Match.CanRedo() {
			t.Errorf("after %d undone, the list is %+v", undone, storetest.All(s.Store.Matches))
		}
	}
}

func TestAWinFromALinkToItsOwnPastCountsOnce(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Press(0, 3, 1, 5, 4, 6, 2)
	for _, last := range []tictactoe.Square{2, 8} {
		s.MustOpen(t, "moves=0.3.1.5.4.6")
		s.Press(last)
	}
	if !s.Position().Over() || s.Tally().Played != 1 {
		t.Errorf("the score is %+v", s.Tally())
	}
	s.Match.Reset()
	if s.Press(0, 3, 1, 5, 4, 6, 2); s.Tally().Played != 2 {
		t.Errorf("after the same game from the start, the score is %+v", s.Tally())
	}
}

func TestATypedNameOutlastsAnyCharacter(t *testing.T) {
	s, nameOf := playtest.NewTab(kv.Memory{}, 1), func(id string) string { return map[string]string{"cat": "Mochi", "owl": "Juniper"}[id] }
	s.SetName(tictactoe.X, "Ben")
	for _, character := range []string{"cat", "owl", ""} {
		for side, name := range map[tictactoe.Mark]string{tictactoe.X: "Ben", tictactoe.O: nameOf(character)} {
			if s.SetCharacter(side, character, nameOf); s.Player(side).Person != (game.Person{Name: name, Character: character}) {
				t.Errorf("%v is %+v, want the name %q", side, s.Player(side).Person, name)
			}
		}
	}
}

func TestPlayByMessageGoesOnWithoutFuss(t *testing.T) {
	s := playtest.NewTab(kv.Memory{}, 1)
	s.Match.SwapSides()
	s.Press(4)
	s.MustOpen(t, "moves=4.0")
	s.WantMoves(t, 4, 0)
	if _, offered := s.Offer(); offered || !s.LocalSetup().Swapped {
		t.Errorf("offered the old game: %v; seats kept: %v", offered, s.LocalSetup().Swapped)
	}
}

func TestAGameInAnotherTabIsNotWrittenOver(t *testing.T) {
	storage := kv.Memory{}
	one, two := playtest.NewTab(storage, 1), playtest.NewTab(storage, 2)
	one.Press(4)
	two.Press(8)
	one.Reload()
	one.WantMoves(t, 8)
	one.Open(storetest.All(one.Store.Matches)[1])
	one.WantMoves(t, 4)
}

func TestTheSameWinInTwoTabsCountsTwice(t *testing.T) {
	storage := kv.Memory{}
	one, two := playtest.NewTab(storage, 1), playtest.NewTab(storage, 2)
	one.Press(0, 3, 1, 4, 2)
	two.Press(0, 3, 1, 4, 2)
	two.HearOtherTabs()
	if wins := two.Wins(tictactoe.X); wins != 2 {
		t.Errorf("X has %d wins, want 2", wins)
	}
}

func TestATabFollowsTheSameGameInAnother(t *testing.T) {
	storage := kv.Memory{}
	one := playtest.NewTab(storage, 1)
	one.Press(4)
	playtest.NewTab(storage, 2).Press(0, 8)
	one.HearOtherTabs()
	one.Press(2)
	playtest.NewTab(storage, 3).WantMoves(t, 4, 0, 8, 2)
}

// watchedGame returns a tab in which the computer is about to win, and a second that has followed it there.
func watchedGame(t *testing.T) (player, watcher *playtest.Tab) {
	storage := kv.Memory{}
	player = playtest.NewTab(storage, 1)
	player.MustOpen(t, "vs=expert&moves=0.4.1.2")
	watcher = playtest.NewTab(storage, 2)
	player.Press(8)
	watcher.HearOtherTabs()
	return player, watcher
}

func TestAWatchingTabLandsNoLateReply(t *testing.T) {
	for name, leave := range map[string]func(*match.Session){
		"undo":     (*match.Session).Undo,
		"reset":    (*match.Session).Reset,
		"swap":     (*match.Session).SwapSides,
		"opponent": func(s *match.Session) { s.ChooseOpponent(game.SameDevice) },
		"variant":  func(s *match.Session) { s.Choose(game.Setup{Variant: "misere", Vs: "expert"}) },
	} {
		player, watcher := watchedGame(t)
		leave(player.Match)
		player.Settle()
		watcher.HearOtherTabs()
		watcher.Settle()
		reloaded := playtest.NewTab(player.Storage, 3)
		if scores := reloaded.Store.Scores().Tally("classic/expert"); link.ToGame(reloaded.Game()) != link.ToGame(player.Game()) || scores.Played != 0 || watcher.Match.Thinking() {
			t.Errorf("%s: %s reloads as %s with %+v; the watcher thinks: %v", name, link.ToGame(player.Game()), link.ToGame(reloaded.Game()), scores, watcher.Match.Thinking())
		}
	}
}

func TestAWatchingTabAnswersForOneThatWasClosed(t *testing.T) {
	_, watcher := watchedGame(t)
	watcher.Settle()
	watcher.WantMoves(t, 0, 4, 1, 2, 8, 6)
}

func TestOnlyALinkOneMoveOnIsTheSameGame(t *testing.T) {
	for fragment, same := range map[string]bool{"moves=0.3": true, "moves=0.3.1": true, "moves=0.3.1.4.2": false, "moves=0": false} {
		for _, onShow := range []string{"classic", "misere"} {
			s := playtest.NewTab(kv.Memory{}, 1)
			s.Press(0, 3)
			id := s.Game().ID
			s.Choose(onShow)
			if s.MustOpen(t, fragment); (s.Game().ID == id) != same || s.Tally().Played != 0 {
				t.Errorf("%s with %s on show: %+v, %+v", fragment, onShow, s.Game(), s.Tally())
			}
		}
	}
}

func TestAStoredPracticeGameCannotStartBeyondItsMoves(t *testing.T) {
	const stored = `{"version":2,"data":{"variant":"classic","vs":"friend","practice":true,"from":7,"lines":[{"moves":[4,0]}]}}`
	s := playtest.NewTab(kv.Memory{"ninesquares:/:tictactoe/edited": stored}, 1)
	s.Match.Reset()
	s.WantMoves(t, 4, 0)
}
