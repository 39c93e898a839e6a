package today

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// open returns an agenda on storage, with a clock that the test may move.
func open(storage kv.Memory) (*Agenda, *time.Time) {
	now := new(time.Date(2026, 12, 17, 12, 0, 0, 0, time.UTC))
	return New(session.Deps{
		Store: migrate.Open(storage, "/"), Random: rand.New(rand.NewPCG(1, 2)),
		Now: func() time.Time { return *now }, Local: time.Time.UTC, After: func(time.Duration, func()) {},
	}), now
}

func wantNews(t *testing.T, a *Agenda, want bool, when string) {
	t.Helper()
	if got := a.HasNews(); got != want {
		t.Errorf("%s, HasNews is %t", when, got)
	}
}

func TestADaysMapsAreNewsUntilTheyAreSeenOrBegun(t *testing.T) {
	storage := kv.Memory{}
	a, now := open(storage)
	otherTab, _ := open(storage)
	wantNews(t, a, true, "for a newcomer")
	otherTab.Look()
	wantNews(t, a, false, "after a look in another tab")
	*now = now.AddDate(0, 0, 1)
	wantNews(t, a, true, "on the next day")

	h := hunt.New(a.deps)
	h.ChooseMode(treasure.Daily)
	h.TakeHint()
	hint, _ := h.Hint()
	h.Press(hint.Square)
	wantNews(t, a, false, "after a dig")
	got := a.Maps(a.Date())
	if got[0].Standing != score.Unplayed || got[1].Standing != score.Begun || !slices.Equal(got[1].Attempt.Moves, h.Digs()) || got[2].Mode != treasure.DailyExpert {
		t.Errorf("the maps are %+v", got)
	}
}

func remoteGame(state game.RemoteState, moves ...int) game.Game {
	return game.Game{ID: "abcdefgh", Setup: game.Setup{Variant: "classic", Vs: game.Remote}, Branch: game.Branch{Moves: moves, RemoteState: state}}
}

func TestAGameWaitsOnlyWhileThePlayerHasToMoveOrSend(t *testing.T) {
	resigned := remoteGame(game.RemoteState{PeerID: "sam"}, 4, 0)
	resigned.Concede(game.Second, game.Resignation)
	for name, c := range map[string]struct {
		game          game.Game
		waits, unsent bool
	}{
		"the friend has moved": {remoteGame(game.RemoteState{PeerID: "sam", Sent: 1}, 4, 0), true, false},
		"not sent":             {remoteGame(game.RemoteState{}, 4), true, true},
		"sent":                 {game: remoteGame(game.RemoteState{Sent: 1}, 4)},
		"nobody has joined":    {game: remoteGame(game.RemoteState{})},
		"asked to go back":     {game: remoteGame(game.RemoteState{PeerID: "sam", Request: game.Request{Number: 1, Moves: 2}}, 4, 0)},
		"over":                 {game: resigned},
		"on this device":       {game: game.Game{ID: "abcdefgh", Setup: game.DefaultSetup(), Branch: game.Branch{Moves: []int{4, 0}}}},
	} {
		a, now := open(kv.Memory{})
		a.deps.Store.Matches.Put(c.game, *now)
		if turns := a.Turns(); len(turns) > 0 != c.waits || c.waits && turns[0].Unsent != c.unsent {
			t.Errorf("%s: the turns are %+v", name, turns)
		}
	}
}

func TestEachMoveOfAFriendAndEachMissedWinIsNews(t *testing.T) {
	a, now := open(kv.Memory{})
	a.Look()
	for _, moves := range [][]int{{4, 0}, {4, 0, 1, 7}} {
		a.deps.Store.Matches.Put(remoteGame(game.RemoteState{PeerID: "sam"}, moves...), *now)
		wantNews(t, a, true, "after a friend's move")
		a.Look()
		wantNews(t, a, false, "after a look")
	}
	missed, err := link.ReadPuzzle("variant=four&moves=0.5.1.6.2.7&win=1")
	if err != nil {
		t.Fatal(err)
	}
	a.deps.Store.Miss(missed, *now)
	wantNews(t, a, true, "after a missed win")
	if !a.PuzzleDue() {
		t.Error("the missed win is not due")
	}
}
