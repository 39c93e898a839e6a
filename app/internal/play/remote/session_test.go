package remote_test

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var byMessage, playLive = remote.Terms{Variant: "classic"}, remote.Terms{Variant: "classic", Live: true}

// friends returns Ann, who has invited Bo, after they have played some moves and each has seen them all.
func friends(t *testing.T, terms remote.Terms, moves ...tictactoe.Square) (ann, bo *playtest.Tab) {
	t.Helper()
	ann, bo = playtest.NewTab(kv.Memory{}, 1), playtest.NewTab(kv.Memory{}, 2)
	ann.SetName(tictactoe.X, "Ann")
	bo.SetName(tictactoe.X, "Bo")
	ann.Remote.Invite(terms)
	bo.MustOpen(t, ann.Send())
	for i, square := range moves {
		mover, other := []*playtest.Tab{ann, bo}[i%2], []*playtest.Tab{bo, ann}[i%2]
		mover.Press(square)
		other.MustOpen(t, mover.Send())
	}
	ann.MustOpen(t, bo.Send())
	return ann, bo
}

func message(t *playtest.Tab, g game.Game) *link.Message {
	return link.MessageOf(g, t.Store.Players.Get()[game.First])
}

// forged returns what the tab would send, after a change.
func forged(t *playtest.Tab, change func(*link.Message)) string {
	m := message(t, t.Game())
	change(m)
	return m.Link()
}

// kept describes all that a message might harm.
func kept(t *playtest.Tab) string {
	games := storetest.All(t.Store.Matches)
	for i := range games {
		games[i].Opened = game.Opened{}
	}
	return fmt.Sprintf("%+v %+v %+v asked=%v", games, t.Player(tictactoe.X), t.Player(tictactoe.O), t.Remote.Asked())
}

func meetAtRelay(t *playtest.Tab) {
	t.Relay.Opened()
	t.Relay.Heard("here")
}

func TestAMessageThatDoesNotFitChangesNothing(t *testing.T) {
	moves := func(moves ...int) func(*link.Message) { return func(m *link.Message) { m.Moves = moves } }
	stranger := func(m *link.Message) { m.From, m.Person.Name = "cy", "Cy" }
	for name, c := range map[string]struct {
		change func(*link.Message)
		want   remote.Comparison
	}{
		"old":                    {moves(0, 3), remote.Behind},
		"own":                    {func(m *link.Message) { m.Side = tictactoe.X }, remote.Own},
		"other moves":            {moves(0, 5, 1, 4), remote.Rewrites},
		"a move for me":          {moves(0, 3, 1, 4, 8), remote.MovesForUs},
		"a win after my move":    {moves(0, 3, 1, 4, 8, 5), remote.MovesForUs},
		"another variant":        {func(m *link.Message) { m.Variant = "misere" }, remote.Rewrites},
		"an unasked take-back":   {func(m *link.Message) { m.TakeBacks, m.Moves = 1, []int{0, 3} }, remote.MovesForUs},
		"many take-backs":        {func(m *link.Message) { m.TakeBacks = 9999 }, remote.MovesForUs},
		"my resignation":         {func(m *link.Message) { m.Won = game.Resignation }, remote.MovesForUs},
		"a third person":         {stranger, remote.Stranger},
		"a third person resigns": {func(m *link.Message) { stranger(m); m.Concession = game.Resignation }, remote.Stranger},
		"a third person asks":    {func(m *link.Message) { stranger(m); m.Request = game.Request{Number: 1, Moves: 1} }, remote.Stranger},
		"a third's rematch":      {func(m *link.Message) { stranger(m); m.Game, m.Side, m.Moves = m.Game.Plus(1), tictactoe.X, nil }, remote.Stranger},
		"a rematch, already won": {func(m *link.Message) { m.Game, m.Moves = m.Game.Plus(2), []int{0, 3, 1, 4, 8, 5} }, remote.MovesForUs},
	} {
		t.Run(name, func(t *testing.T) {
			ann, bo := friends(t, playLive, 0, 3, 1, 4)
			before, fragment := kept(ann), forged(bo, c.change)
			meetAtRelay(ann)
			if ann.Relay.Heard("say hello " + fragment); kept(ann) != before {
				t.Errorf("live, %s\nbecame %s", before, kept(ann))
			}
			if ann.MustOpen(t, fragment); ann.Remote.Comparison() != c.want || kept(ann) != before {
				t.Errorf("the comparison is %d, want %d; %s\nbecame %s", ann.Remote.Comparison(), c.want, before, kept(ann))
			}
		})
	}
}

func TestNonsenseFromTheOtherSeatDoesNoHarm(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3, 1)
	meetAtRelay(ann)
	before, keys := kept(ann), len(ann.Storage)
	fragment := bo.Send()
	texts := []string{"", "hello", "game &&&=", "taken " + string(ann.Game().SelfID), "chat " + forged(bo, func(m *link.Message) { m.Concession = game.Resignation })}
	for _, moves := range []string{"0.3.1.1", "0.3.1.9", "0.3.1.-1", "0.3.1.99999999999999999999", "0.3.1&ask=1.4", "0.3.1&no=1e9"} {
		texts = append(texts, "game "+strings.Replace(fragment, "0.3.1", moves, 1))
	}
	for round := 1; round < 300; round++ {
		texts = append(texts, "hello "+forged(bo, func(m *link.Message) { m.Game = m.Game.Plus(round) }))
	}
	for _, text := range texts {
		ann.Relay.Heard("say " + text)
	}
	if state, _ := ann.Remote.Connection(); kept(ann) != before || len(ann.Storage) != keys || state != live.Together {
		t.Errorf("%s\nbecame %s, with %d keys and state %d", before, kept(ann), len(ann.Storage), state)
	}
}

func TestAMessageCannotTakeOverALocalGame(t *testing.T) {
	ann := playtest.NewTab(kv.Memory{}, 1)
	ann.Press(0, 3)
	before := kept(ann)
	for _, id := range []game.ID{ann.Game().ID, ann.Game().ID.Plus(1), "a:damaged:1", "../settings", "a/b"} {
		if err := ann.OpenLink("game=" + string(id) + "&variant=classic&moves=0.3.1&from=cy&side=x"); err == nil || kept(ann) != before {
			t.Errorf("%s gave %v, and %s", id, err, kept(ann))
		}
	}
}

func TestAFriendsNameStaysPlainText(t *testing.T) {
	ann := playtest.NewTab(kv.Memory{}, 1)
	ann.MustOpen(t, "game=g&variant=classic&name="+hex.EncodeToString([]byte("\u202e<b>\x00Cy\n\u2066"+strings.Repeat("y", 99)))+"&character=..x&from=cy&side=x")
	ann.Reload()
	if got, want := ann.Player(tictactoe.X).Person, (game.Person{Name: "<b>Cy " + strings.Repeat("y", 14)}); got != want {
		t.Errorf("got %+q, want %+q", got, want)
	}
}

func TestOnlyAMessageCarriesAName(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3)
	if got := link.ToGame(ann.Game()); got != "variant=classic&vs=friend&moves=0.3" {
		t.Errorf("a plain link is %s", got)
	}
	if got := bo.Player(tictactoe.X).Person.Name; got != "Ann" {
		t.Errorf("Bo plays %q", got)
	}
}

func TestAPlainLinkNeverMovesInAFriendsGame(t *testing.T) {
	for _, fragment := range []string{"moves=0.3.1.4", "variant=classic&vs=friend&moves=0.3.1.4&game=7&from=chat"} {
		ann, _ := friends(t, byMessage, 0, 3, 1)
		id := ann.Game().ID
		ann.MustOpen(t, fragment)
		if g, _ := ann.Store.Matches.Find(id); len(g.Moves) != 3 || ann.Game().Vs != game.SameDevice || ann.Position().Ply() != 4 {
			t.Errorf("#%s shows %+v, and leaves %+v", fragment, ann.Game(), g)
		}
	}
}

func TestTheCoachWaitsForTheEnd(t *testing.T) {
	ann, _ := friends(t, byMessage, 0, 3, 1, 4)
	ann.Store.Settings.Update(func(s *store.Settings) { s.Outcomes.On = true })
	ann.SettingsChanged()
	ann.Review.Open()
	if ann.Settle(); ann.Current() != modes.Remote || ann.Match.Hints.Outcomes() != nil {
		t.Errorf("the page is in mode %d, with outcomes %v", ann.Current(), ann.Match.Hints.Outcomes())
	}
}

func TestAResignedGameCanBeReviewedInEveryVariant(t *testing.T) {
	for _, v := range tictactoe.Variants() {
		ann, bo := friends(t, remote.Terms{Variant: v.ID()}, 0, 1)
		bo.Remote.Resign()
		ann.MustOpen(t, bo.Send())
		ann.Review.Open()
		ann.Settle()
		if g, review := ann.Position(), ann.Review.Shown; g.Outcome() != tictactoe.XWins || g.Line() != nil || review == nil || !review.Done() {
			t.Errorf("%s ends as %v, with review %+v and failure %v", v.ID(), g.Outcome(), review, ann.Coach.Failure())
		}
	}
}

func TestALiveGameGoesOnFromABackupOnADeviceWithFriendsOfItsOwn(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3, 1)
	phone := playtest.NewTab(kv.Memory{}, 3)
	phone.Remote.Invite(byMessage)
	read, err := backup.Read(backup.Write(bo.Store))
	if err != nil {
		t.Fatal(err)
	}
	if err := read.Restore(phone.Store, true); err != nil {
		t.Fatal(err)
	}
	phone.Open(bo.Game())
	meetAtRelay(phone)
	phone.Press(4)
	meetAtRelay(ann)
	if ann.Relay.Heard(phone.Said[len(phone.Said)-1]); ann.Position().Ply() != 4 {
		t.Errorf("Ann has %v, and said %q", ann.Game().Moves, ann.Said)
	}
}

func TestAThirdVisitorIsToldThatTheGameIsTaken(t *testing.T) {
	ann, _ := friends(t, playLive, 0, 3)
	cy := playtest.NewTab(kv.Memory{}, 3)
	cy.MustOpen(t, ann.Remote.Invitation())
	meetAtRelay(ann)
	meetAtRelay(cy)
	ann.Relay.Heard(cy.Said[len(cy.Said)-1])
	cy.Relay.Heard(ann.Said[len(ann.Said)-1])
	if state, _ := ann.Remote.Connection(); !cy.Remote.SeatTaken() || state != live.Alone {
		t.Errorf("Cy is shut out: %v; Ann is in state %d", cy.Remote.SeatTaken(), state)
	}
}

func TestAnInvitationLeadsBackToTheLatestRematch(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3, 1, 4, 2)
	invitation := ann.Remote.Invitation()
	ann.Remote.Rematch()
	bo.MustOpen(t, ann.Send())
	bo.Remote.Rematch()
	bo.Press(8)
	ann.MustOpen(t, bo.Send())
	bo.Remote.Leave()
	if ann.MustOpen(t, invitation); !slices.Equal(ann.Game().Moves, []int{8}) || ann.Remote.Comparison() != remote.InSync {
		t.Errorf("Ann has %+v, with comparison %d", ann.Game(), ann.Remote.Comparison())
	}
	if bo.MustOpen(t, invitation); !slices.Equal(bo.Game().Moves, []int{8}) || bo.Remote.Comparison() != remote.InSync || bo.Tally().Wins != [2]int{0, 1} {
		t.Errorf("Bo has %+v, with comparison %d and score %+v", bo.Game(), bo.Remote.Comparison(), bo.Tally())
	}
}

func TestResetInAStaleTabLeavesARequestAsItWasMade(t *testing.T) {
	ann, _ := friends(t, playLive, 0, 3, 1)
	stale := playtest.NewTab(ann.Storage, 3)
	ann.Remote.Undo()
	if stale.Remote.Reset(); stale.Game().Request != (game.Request{Number: 1, Moves: 1, Undo: true}) {
		t.Errorf("the request is now %+v", stale.Game().Request)
	}
}

func TestWhoeverAsksToGoBackWaitsForTheAnswer(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3)
	ann.Remote.Undo()
	ann.Press(1)
	bo.MustOpen(t, ann.Send())
	asked := bo.Remote.Asked().Moves
	bo.Remote.Decline()
	if ann.MustOpen(t, bo.Send()); asked != 2 || ann.Position().Ply() != 2 || !ann.Remote.Declined() || !ann.Remote.Allows(1) {
		t.Errorf("Bo was asked for %d moves, and Ann has %+v", asked, ann.Game())
	}
}

func TestATabLeavesTheRoomOnceAnotherHasGoneOnToTheRematch(t *testing.T) {
	ann, bo := friends(t, playLive, 0, 3)
	meetAtRelay(ann)
	ann.Remote.Resign()
	bo.Remote.Resign()
	other := playtest.NewTab(ann.Storage, 3)
	other.Open(other.Game().Rematch(other.Game().ID.Plus(1)))
	ann.Relay.Heard("say hello " + bo.Send())
	if _, connected := ann.Remote.Connection(); connected || ann.Game().Result != game.Drawn {
		t.Errorf("connected is %v, in %+v", connected, ann.Game())
	}
}
