package match

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (t *tab) open(test *testing.T, link string) {
	test.Helper()
	if err := t.OpenLink(link); err != nil {
		test.Fatalf("#%s: %v", link, err)
	}
}

// friends returns Ann, who has invited Bo, after they have played some moves and each has seen them all.
func friends(t *testing.T, invite func(*Session), moves ...tictactoe.Square) (ann, bo *tab) {
	t.Helper()
	ann, bo = newTab(save.Memory{}, 1), newTab(save.Memory{}, 2)
	ann.SetName(tictactoe.X, "Ann")
	bo.SetName(tictactoe.X, "Bo")
	invite(ann.Session)
	bo.open(t, ann.Send())
	for i, square := range moves {
		mover, other := []*tab{ann, bo}[i%2], []*tab{bo, ann}[i%2]
		mover.Press(square)
		other.open(t, mover.Send())
	}
	ann.open(t, bo.Send())
	return ann, bo
}

// forged returns what the tab would send, after a change.
func (t *tab) forged(change func(*save.Message)) string {
	m := t.message(t.Game())
	change(m)
	return m.Link()
}

// kept describes all that a message might harm.
func (t *tab) kept() string {
	games := t.deps.Store.Matches.List()
	for i := range games {
		games[i].At = 0
	}
	return fmt.Sprintf("%+v %+v %+v asked=%d", games, t.Player(tictactoe.X), t.Player(tictactoe.O), t.Asked())
}

func (t *tab) meetAtRelay() {
	t.relay.Opened()
	t.relay.Heard("here")
}

func TestAMessageThatDoesNotFitChangesNothing(t *testing.T) {
	moves := func(moves ...int) func(*save.Message) { return func(m *save.Message) { m.Moves = moves } }
	stranger := func(m *save.Message) { m.From, m.Person.Name = "cy", "Cy" }
	for name, c := range map[string]struct {
		change func(*save.Message)
		want   save.Fit
	}{
		"old":                    {moves(0, 3), save.Behind},
		"own":                    {func(m *save.Message) { m.Side = tictactoe.X }, save.Own},
		"other moves":            {moves(0, 5, 1, 4), save.Rewrites},
		"a move for me":          {moves(0, 3, 1, 4, 8), save.Oversteps},
		"a win after my move":    {moves(0, 3, 1, 4, 8, 5), save.Oversteps},
		"another variant":        {func(m *save.Message) { m.Variant = "misere" }, save.Rewrites},
		"an unasked take-back":   {func(m *save.Message) { m.TakeBacks, m.Moves = 1, []int{0, 3} }, save.Rewrites},
		"many take-backs":        {func(m *save.Message) { m.TakeBacks = 9999 }, save.Rewrites},
		"a third person":         {stranger, save.Stranger},
		"a third person resigns": {func(m *save.Message) { stranger(m); m.Resigned = true }, save.Stranger},
		"a third person asks":    {func(m *save.Message) { stranger(m); m.Request = save.Request{Number: 1, Moves: 1} }, save.Stranger},
		"a third's rematch":      {func(m *save.Message) { stranger(m); m.Game, m.Side, m.Moves = m.Game.Plus(1), tictactoe.X, nil }, save.Stranger},
		"a rematch, already won": {func(m *save.Message) { m.Game, m.Moves = m.Game.Plus(2), []int{0, 3, 1, 4, 8, 5} }, save.Oversteps},
	} {
		t.Run(name, func(t *testing.T) {
			ann, bo := friends(t, (*Session).InviteLive, 0, 3, 1, 4)
			before, link := ann.kept(), bo.forged(c.change)
			ann.meetAtRelay()
			if ann.relay.Heard("say hello " + link); ann.kept() != before {
				t.Errorf("live, %s\nbecame %s", before, ann.kept())
			}
			if ann.open(t, link); ann.LinkFit() != c.want || ann.kept() != before {
				t.Errorf("the fit is %d, want %d; %s\nbecame %s", ann.LinkFit(), c.want, before, ann.kept())
			}
		})
	}
}

func TestAFriendInAnotherBrowserMayMoveButNotRename(t *testing.T) {
	ann, _ := friends(t, (*Session).InviteByMessage, 0, 3, 1)
	other := newTab(save.Memory{}, 3)
	other.SetName(tictactoe.X, "Cy")
	other.open(t, ann.Send())
	other.Press(4)
	if ann.open(t, other.Send()); ann.Position().Ply() != 4 || ann.Player(tictactoe.O).Person.Name != "Bo" {
		t.Errorf("Ann has %s", ann.kept())
	}
}

func TestNonsenseFromTheOtherSeatDoesNoHarm(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive, 0, 3, 1)
	ann.meetAtRelay()
	before, keys := ann.kept(), len(ann.storage)
	link := bo.Send()
	texts := []string{"", "hello", "game &&&=", "taken " + string(ann.Game().As), "chat " + bo.forged(func(m *save.Message) { m.Resigned = true })}
	for _, moves := range []string{"0.3.1.1", "0.3.1.9", "0.3.1.-1", "0.3.1.99999999999999999999", "0.3.1&ask=1.4", "0.3.1&no=1e9"} {
		texts = append(texts, "game "+strings.Replace(link, "0.3.1", moves, 1))
	}
	for round := 1; round < 300; round++ {
		texts = append(texts, "hello "+bo.forged(func(m *save.Message) { m.Game = m.Game.Plus(round) }))
	}
	for _, text := range texts {
		ann.relay.Heard("say " + text)
	}
	if state, _ := ann.Connection(); ann.kept() != before || len(ann.storage) != keys || state != live.Together {
		t.Errorf("%s\nbecame %s, with %d keys and state %d", before, ann.kept(), len(ann.storage), state)
	}
}

func TestAMessageCannotTakeOverALocalGame(t *testing.T) {
	ann := newTab(save.Memory{}, 1)
	ann.press(0, 3)
	before := ann.kept()
	for _, id := range []save.ID{ann.Game().ID, ann.Game().ID.Plus(1), "a:damaged:1", "../settings", "a/b"} {
		if err := ann.OpenLink("game=" + string(id) + "&variant=classic&moves=0.3.1&from=cy&side=x"); err == nil || ann.kept() != before {
			t.Errorf("%s gave %v, and %s", id, err, ann.kept())
		}
	}
}

func TestAFriendsNameStaysPlainText(t *testing.T) {
	ann := newTab(save.Memory{}, 1)
	ann.open(t, "game=g&variant=classic&name="+hex.EncodeToString([]byte("\u202e<b>\x00Cy\n\u2066"+strings.Repeat("y", 99)))+"&character=../x&from=cy&side=x")
	ann.reload()
	if got, want := ann.Player(tictactoe.X).Person, (save.Person{Name: "<b>Cy " + strings.Repeat("y", 14)}); got != want {
		t.Errorf("got %+q, want %+q", got, want)
	}
}

func TestOnlyAMessageCarriesAName(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive, 0, 3)
	if got := ann.Game().Link(); got != "variant=classic&vs=friend&moves=0.3" {
		t.Errorf("a plain link is %s", got)
	}
	if got := bo.Player(tictactoe.X).Person.Name; got != "Ann" {
		t.Errorf("Bo plays %q", got)
	}
}

func TestAPlainLinkNeverMovesInAFriendsGame(t *testing.T) {
	for _, link := range []string{"moves=0.3.1.4", "variant=classic&vs=friend&moves=0.3.1.4&game=7&from=chat"} {
		ann, _ := friends(t, (*Session).InviteByMessage, 0, 3, 1)
		id := ann.Game().ID
		ann.open(t, link)
		if game, _ := ann.deps.Store.Matches.Find(id); len(game.Moves) != 3 || ann.Game().Vs != save.Friend || ann.Position().Ply() != 4 {
			t.Errorf("#%s shows %+v, and leaves %+v", link, ann.Game(), game)
		}
	}
}

func TestTheCoachWaitsForTheEnd(t *testing.T) {
	ann, _ := friends(t, (*Session).InviteByMessage, 0, 3, 1, 4)
	ann.deps.Store.Settings.Update(func(s *save.Settings) { s.Outcomes = true })
	ann.Coach.FollowSettings()
	ann.Coach.ToggleHint()
	ann.Coach.OpenReview()
	if ann.settle(); ann.Coach.State() != Quiet || ann.Coach.Outcomes() != nil {
		t.Errorf("the coach is in state %d, with outcomes %v", ann.Coach.State(), ann.Coach.Outcomes())
	}
}

func TestAResignedGameCanBeReviewedInEveryVariant(t *testing.T) {
	for _, v := range tictactoe.Variants() {
		ann, bo := friends(t, func(s *Session) { s.ChooseVariant(v); s.InviteByMessage() }, 0, 1)
		bo.Resign()
		ann.open(t, bo.Send())
		ann.Coach.OpenReview()
		ann.settle()
		if game, review := ann.Position(), ann.Coach.Review(); game.Outcome() != tictactoe.XWins || game.Line() != nil || review == nil || !review.Done() {
			t.Errorf("%s ends as %v, with review %+v and failure %v", v.ID(), game.Outcome(), review, ann.Coach.Failure())
		}
	}
}

func TestALiveGameGoesOnFromABackupOnADeviceWithFriendsOfItsOwn(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive, 0, 3, 1)
	phone := newTab(save.Memory{}, 3)
	phone.InviteByMessage()
	backup, err := save.ReadBackup(bo.deps.Store.Backup())
	if err != nil {
		t.Fatal(err)
	}
	if err := phone.deps.Store.Restore(backup); err != nil {
		t.Fatal(err)
	}
	phone.Open(bo.Game())
	phone.meetAtRelay()
	phone.Press(4)
	ann.meetAtRelay()
	if ann.relay.Heard(phone.said[len(phone.said)-1]); ann.Position().Ply() != 4 {
		t.Errorf("Ann has %v, and said %q", ann.Game().Moves, ann.said)
	}
}

func TestAThirdVisitorIsToldThatTheGameIsTaken(t *testing.T) {
	ann, _ := friends(t, (*Session).InviteLive, 0)
	cy := newTab(save.Memory{}, 3)
	cy.open(t, ann.Invitation())
	ann.meetAtRelay()
	cy.meetAtRelay()
	ann.relay.Heard(cy.said[len(cy.said)-1])
	cy.relay.Heard(ann.said[len(ann.said)-1])
	if state, _ := ann.Connection(); !cy.SeatTaken() || state != live.Alone {
		t.Errorf("Cy is shut out: %v; Ann is in state %d", cy.SeatTaken(), state)
	}
}

func TestAnInvitationLeadsBackToTheLatestRematch(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive, 0, 3, 1, 4, 2)
	invitation := ann.Invitation()
	bo.Rematch()
	bo.Press(8)
	bo.Leave()
	if bo.open(t, invitation); !slices.Equal(bo.Game().Moves, []int{8}) || bo.LinkFit() != save.Level || bo.Tally().Wins != [2]int{0, 1} {
		t.Errorf("Bo has %+v, with fit %d and score %+v", bo.Game(), bo.LinkFit(), bo.Tally())
	}
}

func TestResetInAStaleTabLeavesARequestAsItWasMade(t *testing.T) {
	ann, _ := friends(t, (*Session).InviteLive, 0, 3, 1)
	stale := newTab(ann.storage, 3)
	ann.Undo()
	if stale.Reset(); stale.Game().Request != (save.Request{Number: 1, Moves: 1}) {
		t.Errorf("the request is now %+v", stale.Game().Request)
	}
}

func TestOnlyAFewGamesThatALinkSkippedAreTakenIn(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive)
	for range 3 * mostSkipped {
		bo.Resign()
		bo.Rematch()
	}
	ann.open(t, bo.Send())
	ann.meetAtRelay()
	for _, game := range bo.deps.Store.Matches.List() {
		ann.relay.Heard("say game " + bo.message(game).Link())
	}
	if ann.reload(); ann.Game().ID != bo.Game().ID || ann.Tally().Wins != [2]int{1 + mostSkipped, 0} {
		t.Errorf("Ann shows %s, with the score %+v", ann.Game().ID, ann.Tally())
	}
}

func TestWhoeverAsksToGoBackWaitsForTheAnswer(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive, 0, 3)
	ann.Undo()
	ann.Press(1)
	bo.open(t, ann.Send())
	asked := bo.Asked()
	bo.Decline()
	if ann.open(t, bo.Send()); asked != 2 || ann.Position().Ply() != 2 || !ann.Declined() || !ann.Allows(1) {
		t.Errorf("Bo was asked for %d moves, and Ann has %+v", asked, ann.Game())
	}
}

func TestATabLeavesTheRoomOnceAnotherHasGoneOnToTheRematch(t *testing.T) {
	ann, bo := friends(t, (*Session).InviteLive, 0, 3)
	ann.meetAtRelay()
	ann.Resign()
	bo.Resign()
	newTab(ann.storage, 3).Rematch()
	ann.relay.Heard("say hello " + bo.Send())
	if _, connected := ann.Connection(); connected || ann.Game().Result != save.Drawn {
		t.Errorf("connected is %v, in %+v", connected, ann.Game())
	}
}
