package remote_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// opening returns a new browser that has opened a link.
func opening(t *testing.T, fragment string, seed uint64) *playtest.Tab {
	t.Helper()
	tab := playtest.NewTab(kv.Memory{}, seed)
	tab.MustOpen(t, fragment)
	return tab
}

// connect seats two tabs at a relay, and lets them talk.
func connect(a, b *playtest.Tab) {
	a.Said, b.Said = nil, nil
	meetAtRelay(a)
	meetAtRelay(b)
	talk(a, b)
}

// talk passes on what two tabs say, until they have no more.
func talk(a, b *playtest.Tab) {
	for len(a.Said)+len(b.Said) > 0 {
		said := a.Said
		a.Said = nil
		for _, text := range said {
			if strings.HasPrefix(text, "say ") {
				b.Relay.Heard(text)
			}
		}
		a, b = b, a
	}
}

func wantWins(t *testing.T, ann, bo *playtest.Tab, anns, bos int) {
	t.Helper()
	if ann.Tally().Wins != [2]int{anns, bos} || bo.Tally().Wins != [2]int{bos, anns} {
		t.Errorf("Ann has %+v and Bo %+v, want %d–%d", ann.Tally(), bo.Tally(), anns, bos)
	}
}

func TestMovesFromAnotherBrowserWaitForOnePress(t *testing.T) {
	ann, bo := friends(t, byMessage, 0, 3, 1)
	chat := opening(t, ann.Send(), 3)
	chat.Press(4)
	ann.MustOpen(t, chat.Send())
	ann.Press(8)
	bo.MustOpen(t, ann.Send())
	bo.Press(5)
	bo.WantMoves(t, 0, 3, 1)
	bo.Remote.CatchUp()
	bo.Press(5)
	ann.MustOpen(t, bo.Send())
	if wantWins(t, ann, bo, 0, 1); chat.Seated(game.First).Name != "Bo" || ann.Player(tictactoe.O).Person.Name != "Bo" {
		t.Errorf("Bo is %+v in the chat app, and %+v to Ann", chat.Seated(game.First), ann.Player(tictactoe.O))
	}
}

func TestAResignationCountsFromAnyBrowser(t *testing.T) {
	ann, bo := friends(t, byMessage, 0, 3, 1)
	chat := opening(t, ann.Send(), 3)
	chat.Remote.Resign()
	ann.MustOpen(t, chat.Send())
	bo.MustOpen(t, ann.Send())
	bo.Remote.CatchUp()
	wantWins(t, ann, chat, 1, 0)
	wantWins(t, ann, bo, 1, 0)
}

func TestAResultTravelsWithEveryLinkUntilItHasArrived(t *testing.T) {
	ann, bo := friends(t, byMessage, 0, 3)
	for range 3 {
		bo.Remote.Resign()
		bo.Remote.Rematch()
	}
	bo.Press(4)
	ann.MustOpen(t, bo.Send())
	wantWins(t, ann, bo, 3, 0)
	bo.MustOpen(t, ann.Send())
	if m, _ := link.ReadMessage(bo.Send()); len(m.Results) != 1 {
		t.Errorf("Bo still sends %d results, want only the game before", len(m.Results))
	}
}

func TestAWinWhileTheFriendWasAwayIsHeardOnTheNextMeeting(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3, 1, 4)
	ann.Press(2)
	ann.Remote.Leave()
	for range 100 { // Enough for the older games to be packed.
		ann.Press(0, 3, 1, 4, 2)
		ann.Match.Reset()
	}
	ann.Remote.Invite(playLive)
	bo.MustOpen(t, ann.Remote.Invitation())
	connect(ann, bo)
	wantWins(t, ann, bo, 1, 0)
}

func TestAFriendWhoAnsweredAnInvitationInANewBrowserIsKnownByAnEarlierGame(t *testing.T) {
	ann, bo := friends(t, byMessage, 0, 3, 1, 4, 2)
	ann.Remote.Invite(byMessage)
	ann.Press(0)
	chat := opening(t, ann.Send(), 3)
	chat.Press(3)
	ann.MustOpen(t, chat.Send())
	ann.Press(1)
	bo.MustOpen(t, ann.Send())
	bo.Remote.CatchUp()
	bo.Remote.Resign()
	ann.MustOpen(t, bo.Send())
	wantWins(t, ann, bo, 2, 0)
}

func TestAFriendCannotMakeUpResults(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3)
	before := kept(ann)
	meetAtRelay(ann)
	for i := range 100 {
		fragment := forged(bo, func(m *link.Message) {
			won := &link.Message{Game: game.ID(fmt.Sprint("g", i)), Variant: "classic", Moves: game.Moves{0, 3, 1, 4, 2}, Side: tictactoe.X}
			given := &link.Message{Game: m.Game.Plus(11 + i), Variant: "classic", Concession: game.Resignation, Side: tictactoe.Mark(1 + i%2)}
			m.To, m.Results = ann.Game().SelfID, []*link.Message{won, given}
		})
		ann.Relay.Heard("say game " + fragment)
		ann.MustOpen(t, fragment)
	}
	if kept(ann) != before || ann.Remote.Comparison() != remote.ResultsForUs {
		t.Errorf("%s\nbecame %s, with comparison %d", before, kept(ann), ann.Remote.Comparison())
	}
}

func TestALookAtALiveInvitationClaimsNothing(t *testing.T) {
	ann, _ := friends(t, playLive, 0)
	bo := opening(t, ann.Remote.Invitation(), 3)
	connect(ann, bo)
	bo.Press(4)
	talk(ann, bo)
	ann.WantMoves(t, 0, 4)
}

func TestAfterMovesOnlyTheOtherPlayerCanLetABrowserIn(t *testing.T) {
	for _, guestMoves := range []bool{true, false} {
		ann, bo := friends(t, playLive, 0, 3)
		stays, visitor := ann, opening(t, ann.Remote.Invitation(), 3)
		if !guestMoves {
			stays = bo
		}
		meetAtRelay(stays)
		visitor.Relay.Opened()
		visitor.Relay.Heard("door")
		stays.Relay.Heard("door" + strings.TrimPrefix(visitor.Said[1], "say"))
		if visitor.WantMoves(t); !visitor.Remote.SeatTaken() || !stays.Remote.Knocking() {
			t.Fatalf("the visitor has said %q, and is not heard to knock", visitor.Said)
		}
		stays.Remote.LetIn()
		visitor.Relay.Heard("say" + strings.TrimPrefix(stays.Said[len(stays.Said)-1], "door"))
		connect(stays, visitor)
		for _, square := range []tictactoe.Square{1, 4} {
			stays.Press(square)
			visitor.Press(square)
			talk(stays, visitor)
		}
		stays.WantMoves(t, 0, 3, 1, 4)
	}
}

func TestBoardsThatDifferBothSaySoAndEitherCanGiveWay(t *testing.T) {
	for _, annGivesWay := range []bool{true, false} {
		ann, bo := friends(t, playLive, 0, 3, 1)
		old := opening(t, ann.Send(), 3)
		connect(ann, bo)
		bo.Press(4)
		talk(ann, bo)
		old.Press(8)
		if connect(ann, old); ann.Remote.Comparison() != remote.Rewrites || old.Remote.Comparison() != remote.MovesForUs {
			t.Fatalf("the comparisons are %d and %d", ann.Remote.Comparison(), old.Remote.Comparison())
		}
		gives, stays := old, ann
		if annGivesWay {
			gives, stays = ann, old
		}
		gives.Remote.CatchUp()
		talk(ann, old)
		gives.Reload()
		if gives.WantMoves(t, stays.Position().Moves()...); stays.Remote.Comparison() != remote.InSync {
			t.Errorf("the comparison is still %d", stays.Remote.Comparison())
		}
	}
}

func TestARequestSurvivesAReloadOnBothSidesUntilItIsWithdrawn(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3)
	ann.Remote.Undo()
	bo.MustOpen(t, ann.Send())
	ann.Reload()
	bo.Reload()
	if want := (game.Request{Number: 1, Moves: 2, Undo: true}); ann.Remote.Request() != want || bo.Remote.Asked() != want {
		t.Fatalf("Ann asks %+v, and Bo is asked %+v", ann.Remote.Request(), bo.Remote.Asked())
	}
	ann.Remote.Withdraw()
	if connect(ann, bo); !ann.Remote.Allows(1) || bo.Remote.Asked() != (game.Request{}) {
		t.Errorf("Ann has %+v, and Bo is asked %+v", ann.Game(), bo.Remote.Asked())
	}
}

func TestALiveRematchIsAnOfferThatLeavesAReviewOpen(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3, 1, 4, 2)
	connect(ann, bo)
	bo.Review.Open()
	ann.Remote.Rematch()
	if talk(ann, bo); bo.Current() != modes.Review || bo.Remote.Asked().Rematch != "classic" || !ann.Game().Over() {
		t.Fatalf("Bo is in mode %d, and is asked %+v", bo.Current(), bo.Remote.Asked())
	}
	bo.Remote.Decline()
	if talk(ann, bo); !ann.Remote.Declined() {
		t.Errorf("Ann has %+v", ann.Game())
	}
	ann.Remote.OfferRematch("ultimate")
	talk(ann, bo)
	bo.Remote.Agree()
	bo.Press(40)
	if talk(ann, bo); ann.Game().Variant != "ultimate" || !ann.Remote.Allows(30) || bo.Current() != modes.Remote {
		t.Errorf("Ann has %+v", ann.Game())
	}
}

// These links have only the keys that the release of version 2 writes.
func TestAFriendOnTheLastReleaseCanFinishAGameAndItsRematch(t *testing.T) {
	bo := opening(t, "game=k3x&variant=classic&moves=0&name=416e6e&from=ann&side=x", 2)
	bo.Press(3)
	bo.MustOpen(t, "game=k3x&variant=classic&moves=0.3.1&name=416e6e&from=ann&side=x")
	bo.Press(4)
	bo.MustOpen(t, "game=k3x&variant=classic&moves=0.3.1.4.2&name=416e6e&from=ann&side=x")
	bo.Remote.Rematch()
	bo.Press(4)
	bo.MustOpen(t, "game=k3x-1&variant=classic&moves=4&resign=1&name=416e6e&from=ann&side=o")
	if bo.Tally().Wins != [2]int{1, 1} || bo.Remote.TakesOffers() {
		t.Errorf("Bo has %+v, in %+v", bo.Tally(), bo.Game())
	}
}

func TestAFriendWhosePageIsFrozenIsAwayAfterTwoTicks(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3)
	connect(ann, bo)
	tick := func() {
		due := ann.Due
		ann.Due = nil
		for _, timer := range due {
			ann.Relay.Heard("pong")
			timer()
		}
	}
	tick()
	talk(ann, bo)
	tick()
	here := ann.Remote.Together()
	tick()
	away := !ann.Remote.Together()
	if talk(ann, bo); !here || !away || !ann.Remote.Together() {
		t.Errorf("here was %v, then away %v, and now together is %v", here, away, ann.Remote.Together())
	}
}
