package session_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
)

// mostRounds keeps a series within the games that two friends compare.
const mostRounds = 8

// roaming is a friendship in which each player has any number of browsers, and one tab in whichever they are at.
type roaming struct {
	*friendship
	players  [2]*tab
	browsers map[*tab][]*disk
}

var roamingActions = map[string]struct {
	weight int
	do     func(*roaming, *tab)
}{
	"play":           {14, func(r *roaming, t *tab) { r.catchUp(t); r.answer(t); r.move(t) }},
	"move":           {6, func(r *roaming, t *tab) { r.move(t) }},
	"change browser": {6, (*roaming).changeBrowser},
	"answer":         {4, (*roaming).answer},
	"dismiss":        {1, func(_ *roaming, t *tab) { t.modes.Remote.Dismiss() }},
	"undo":           {2, func(_ *roaming, t *tab) { t.controls().Undo() }},
	"agree":          {3, func(r *roaming, t *tab) { r.catchUp(t); t.modes.Remote.Agree() }},
	"decline":        {1, func(_ *roaming, t *tab) { t.modes.Remote.Decline() }},
	"withdraw":       {1, func(_ *roaming, t *tab) { t.modes.Remote.Withdraw() }},
	"resign":         {1, func(_ *roaming, t *tab) { t.modes.Remote.Resign() }},
	"rematch":        {4, (*roaming).offerRematch},
	"send":           {4, func(r *roaming, t *tab) { r.send(t) }},
	"cancel a share": {2, (*roaming).cancelShare},
	"open any":       {2, func(r *roaming, t *tab) { r.openFrom(r.friendOf(t), t) }},
	"receive":        {4, func(_ *roaming, t *tab) { t.receive() }},
	"restart":        {1, func(r *roaming, _ *tab) { r.relay.restart() }},
	"reload":         {1, func(_ *roaming, t *tab) { t.load() }},
	"back up":        {1, func(r *roaming, t *tab) { r.backUp(t) }},
	"restore":        {2, func(r *roaming, t *tab) { r.restore(t) }},
}

func TestFriendsWhoChangeBrowserCanAlwaysGoOnAndEndWithOneBoardAndOneScore(t *testing.T) {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(roamingActions)) {
		names = append(names, slices.Repeat([]string{name}, roamingActions[name].weight)...)
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		r := &roaming{friendship: newFriendship(t, seed), browsers: map[*tab][]*disk{}}
		r.roams, r.players = true, [2]*tab{r.tabs[0], r.tabs[2]}
		r.tabs = r.players[:]
		r.send(r.players[1])
		t.Repeat(map[string]func(*rapid.T){"step": func(t *rapid.T) {
			r.dice = rand.New(rand.NewPCG(seed, rapid.Uint64().Draw(t, "dice")))
			player, name := pick(r.world, r.tabs), pick(r.world, names)
			if r.inOwnSeat(player) || name == "change browser" || name == "receive" {
				roamingActions[name].do(r, player)
				r.Logf("%s: %s → %s", player.name, name, player.describe())
			}
		}})
		r.meet()
		r.checkOneBoardAndOneScore()
		r.playToTheEnd()
		r.checkOneBoardAndOneScore()
	})
}

func (t *tab) describe() string {
	g := t.modes.Table.Game()
	return fmt.Sprintf("%s %s %s %v %v %+v, comparison %d, outside %v", g.ID, g.Variant, g.Side(game.First), g.Played(), g.Ending, g.RemoteState, t.modes.Remote.Comparison(), t.modes.Remote.SeatTaken())
}

// changeBrowser goes to an earlier browser or a new one, by a link that the friend has sent. In a live game it may be the player's own invitation.
func (r *roaming) changeBrowser(t *tab) {
	if !slices.Contains(r.browsers[t], t.disk) {
		r.browsers[t] = append(r.browsers[t], t.disk)
	}
	t.disk = pick(r.world, append(slices.Clone(r.browsers[t]), &disk{Memory: kv.Memory{}}))
	t.load()
	if r.isLive && r.oneIn(2) && r.inOwnSeat(r.friendOf(t)) && !r.friendOf(t).modes.Remote.Invited() {
		r.open(t, r.links[r.players[0].device][0])
		return
	}
	r.openLatest(t)
}

// inOwnSeat is false for a host who has opened their own invitation in a new browser. They do not play against themselves.
func (r *roaming) inOwnSeat(t *tab) bool {
	return t.playsFriend() && t.modes.Table.Game().Hosts() == (t == r.players[0])
}

func (r *roaming) openFrom(sender, t *tab) { r.open(t, pick(r.world, r.links[sender.device])) }

// cancelShare may be wrong about it: a page can be closed before it hears that its link has gone.
func (r *roaming) cancelShare(t *tab) {
	before := t.modes.Table.Game()
	fragment, done := t.modes.Remote.Link()
	if done(false); !t.modes.Table.Game().Same(before) {
		r.Fatalf("a closed share sheet has changed %+v to %+v", before, t.modes.Table.Game())
	}
	if r.oneIn(3) {
		r.links[t.device] = append(r.links[t.device], fragment)
	}
}

func (r *roaming) offerRematch(t *tab) {
	if _, round := t.modes.Table.Game().ID.Round(); round < mostRounds {
		t.modes.Remote.OfferRematch(r.smallVariant())
	}
}

// answer says yes to whatever the screen asks about another browser.
func (r *roaming) answer(t *tab) {
	t.modes.Remote.LetIn()
	t.modes.Remote.CatchUp()
}

// meet lets messages through, and presses only what the screens offer.
func (r *roaming) meet() {
	for range 5 {
		host, guest := r.players[0], r.players[1].modes
		if !r.inOwnSeat(host) && (guest.Remote.Invited() || guest.Remote.SeatTaken() || guest.Table.Game().Looking) {
			r.openLatest(host) // Neither is at a browser that has a seat, so nobody could let the other in.
		}
		for _, t := range r.players {
			if r.isLive {
				r.toLatest(t)
			} else {
				r.catchUp(t)
			}
			r.answer(t)
			if t.modes.Remote.Withdraw(); t.modes.Remote.Asked().Rematch != "" || r.friendOf(t).modes.Remote.AwaitsFriend() {
				t.modes.Remote.Rematch()
			}
			r.Logf("%s meets: %s", t.name, t.describe())
		}
	}
	r.flow()
}

func (r *roaming) playToTheEnd() {
	for turn := 0; !r.players[0].modes.Table.Game().Over(); turn++ {
		if turn > 200 {
			r.Fatalf("the game cannot go on:\n%s\n%s", r.players[0].describe(), r.players[1].describe())
		}
		t := r.players[turn%2]
		r.move(t)
		r.catchUp(r.friendOf(t))
	}
}

func (r *roaming) checkOneBoardAndOneScore() {
	var views [2]string
	for i, t := range r.players {
		g := t.modes.Table.Game()
		views[i] = fmt.Sprint(g.ID, g.Variant, g.Played(), t.modes.Table.Position().Outcome(), g.Swapped == (i == 0))
		for _, variant := range []string{"classic", "misere", "vanishing"} {
			g.Variant = variant
			tally := t.store.Score(g)
			views[i] += fmt.Sprintf(" %d–%d–%d", tally.Wins[i], tally.Draws, tally.Wins[1-i])
		}
		if t.modes.Remote.Comparison() > remote.Behind || t.modes.Remote.SeatTaken() {
			r.Fatalf("%s is still in doubt: %s", t.name, t.describe())
		}
	}
	if views[0] != views[1] {
		r.Fatalf("A has %s\nB has %s\n%+v\n%+v", views[0], views[1], r.games(r.players[0]), r.games(r.players[1]))
	}
}
