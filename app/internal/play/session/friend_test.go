package session_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/app/internal/wire"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A friendship is a world whose two devices play one series of games against each other.
type friendship struct {
	*world
	series game.ID
	isLive bool
	// roams is set if the players change browser, and so have questions to answer.
	roams bool
	// links are all that each device has sent, and backups all that it has made. Any may turn up at any time.
	links   map[*device][]string
	backups map[*device][]backup.Backup
	// standing has the moves of each game that neither player may take back alone, since the last agreement.
	standing map[epoch][]int
	agreed   map[game.ID]int
	resigned map[game.ID]map[*device]bool
}

type epoch struct {
	id        game.ID
	takeBacks int
}

func newFriendship(r reporter, seed uint64) *friendship {
	f := &friendship{
		world: newWorld(r, seed), links: map[*device][]string{}, backups: map[*device][]backup.Backup{},
		standing: map[epoch][]int{}, agreed: map[game.ID]int{}, resigned: map[game.ID]map[*device]bool{},
	}
	f.elsewhere, f.isLive = true, !f.oneIn(3)
	host := f.tabs[0]
	host.modes.Remote.Invite(remote.Terms{Variant: f.smallVariant(), Live: f.isLive, FriendStarts: f.oneIn(3)})
	f.series = host.modes.Table.Game().ID
	f.send(host)
	f.openLatest(f.tabs[2])
	return f
}

var friendActions = map[string]struct {
	weight int
	do     func(*friendship, *tab)
}{
	"move":         {14, (*friendship).move},
	"play":         {8, func(f *friendship, t *tab) { f.catchUp(t); f.move(t) }},
	"undo":         {4, func(_ *friendship, t *tab) { t.controls().Undo() }},
	"reset":        {3, func(_ *friendship, t *tab) { t.controls().Reset() }},
	"answer":       {6, func(f *friendship, t *tab) { f.catchUp(t); f.agree(t) }},
	"agree":        {3, (*friendship).agree},
	"decline":      {2, func(_ *friendship, t *tab) { t.modes.Remote.Decline() }},
	"resign":       {1, (*friendship).resign},
	"rematch":      {3, func(_ *friendship, t *tab) { t.rematch() }},
	"leave":        {1, func(_ *friendship, t *tab) { t.leave() }},
	"come back":    {3, (*friendship).comeBack},
	"send":         {4, (*friendship).send},
	"open latest":  {2, (*friendship).openLatest},
	"open any":     {2, func(f *friendship, t *tab) { f.open(t, pick(f.world, f.links[pick(f.world, f.devices)])) }},
	"receive":      {6, func(_ *friendship, t *tab) { t.receive() }},
	"garble":       {2, (*friendship).garble},
	"restart":      {1, func(f *friendship, _ *tab) { f.relay.restart() }},
	"lose network": {1, (*friendship).loseNetwork},
	"wait":         {3, func(f *friendship, _ *tab) { f.wait(6 * time.Second) }},
	"other tab":    {3, func(_ *friendship, t *tab) { t.sync("") }},
	"reload":       {2, func(_ *friendship, t *tab) { t.load() }},
	"back up":      {1, (*friendship).backUp},
	"restore":      {1, (*friendship).restore},
	"fill disk":    {1, (*friendship).playOnAFullDisk},
}

func TestFriendsElsewhereEndWithTheSameGames(t *testing.T) {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(friendActions)) {
		names = append(names, slices.Repeat([]string{name}, friendActions[name].weight)...)
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		f := newFriendship(t, seed)
		f.send(f.tabs[2])
		t.Repeat(map[string]func(*rapid.T){"step": func(t *rapid.T) {
			f.dice = rand.New(rand.NewPCG(seed, rapid.Uint64().Draw(t, "dice")))
			tab := pick(f.world, f.tabs)
			for range 1 + f.dice.IntN(3) {
				name := pick(f.world, names)
				friendActions[name].do(f, tab)
				f.Logf("%s: %s → %s %+v", tab.name, name, tab.modes.Table.Game().ID, tab.modes.Table.Game().Branch)
				f.watch()
			}
		}})
		f.heal()
		f.checkAgreement()
	})
}

func (w *world) smallVariant() string { return pick(w, tictactoe.Variants()[:3]).ID() }

func (t *tab) playsFriend() bool { return t.modes.Playing() == modes.Remote }

// rematch presses the button, if it is on the screen.
func (t *tab) rematch() {
	if t.playsFriend() {
		t.modes.Remote.Rematch()
	}
}

// leave presses the button, if it is on the screen.
func (t *tab) leave() {
	if t.playsFriend() {
		t.modes.Remote.Leave()
	}
}

func (f *friendship) move(t *tab) {
	if legal := t.modes.Table.Position().Legal(); len(legal) > 0 && t.playsFriend() {
		t.controls().Press(pick(f.world, legal[:min(len(legal), 3)])) // From few, so that a move taken back is often played again.
	}
}

func (f *friendship) agree(t *tab) {
	if t.modes.Sync(); t.modes.Remote.Asked().Moves > 0 {
		f.agreed[t.modes.Table.Game().ID]++
	}
	t.modes.Remote.Agree()
}

func (f *friendship) resign(t *tab) {
	if t.modes.Sync(); t.modes.Remote.CanResign() {
		id := t.modes.Table.Game().ID
		if f.resigned[id] == nil {
			f.resigned[id] = map[*device]bool{}
		}
		f.resigned[id][t.device] = true
	}
	t.modes.Remote.Resign()
}

func (f *friendship) send(t *tab) {
	if t.playsFriend() && t.modes.Table.Game().Hosts() == (t.device == f.devices[0]) {
		f.links[t.device] = append(f.links[t.device], playtest.Send(t.modes))
	}
}

func (f *friendship) friendOf(t *tab) *tab {
	return f.tabs[(slices.Index(f.tabs, t)+len(f.tabs)/2)%len(f.tabs)]
}

func (f *friendship) openLatest(t *tab) {
	links := f.links[f.friendOf(t).device]
	f.open(t, links[len(links)-1])
}

func (f *friendship) open(t *tab, link string) {
	err, own := t.modes.OpenLink(link), slices.Contains(f.links[t.device], link)
	if comparison := t.modes.Remote.Comparison(); err != nil || !f.roams && (comparison == remote.Own && !own || comparison > remote.Own) {
		f.Fatalf("%s opens #%s with comparison %d and error %v", t.name, link, comparison, err)
	}
}

// catchUp is the link working as it should.
func (f *friendship) catchUp(t *tab) {
	if f.isLive {
		f.flow()
		return
	}
	f.send(f.friendOf(t))
	f.openLatest(t)
}

func (f *friendship) games(t *tab) []game.Game {
	return slices.DeleteFunc(storetest.All(f.inspect(t.disk).Matches), func(g game.Game) bool { return g.Vs != game.Remote })
}

func (f *friendship) comeBack(t *tab) {
	if games := f.games(t); len(games) > 0 {
		t.modes.Table.Open(pick(f.world, games[:min(len(games), 2)]))
	}
}

// garble has the relay say again, late, what the friend once said.
func (f *friendship) garble(t *tab) {
	for _, s := range f.relay.of(t) {
		if s.neighbour(false) != nil {
			s.tell(wire.Say + " game " + pick(f.world, f.links[f.friendOf(t).device]))
		}
	}
}

// loseNetwork tells neither end.
func (f *friendship) loseNetwork(t *tab) {
	for _, s := range f.relay.of(t) {
		s.gone, s.inbox = true, nil
	}
}

func (f *friendship) backUp(t *tab) {
	f.backups[t.device] = append(f.backups[t.device], f.read(file{text: backup.Write(t.store)}))
}

func (f *friendship) restore(t *tab) {
	if backups := f.backups[t.device]; len(backups) > 0 {
		if err := pick(f.world, backups).Restore(t.store, true); err != nil {
			f.Fatalf("%s cannot restore: %v", t.name, err)
		}
		t.modes.Table.Restored()
	}
}

// playOnAFullDisk keeps to one tab until there is room again, as what cannot be saved is known to that tab alone.
func (f *friendship) playOnAFullDisk(t *tab) {
	t.fillDisk()
	for range 3 {
		f.move(t)
		for t.receive() || f.friendOf(t).receive() {
			f.watch()
		}
		f.move(f.friendOf(t))
	}
	t.freeDisk()
	t.sync("")
}

// watch holds what each tab shows to all that has been shown: between two agreements a game only grows.
func (f *friendship) watch() {
	for _, t := range f.tabs {
		g := t.modes.Table.Game()
		if !t.playsFriend() || f.roams {
			continue
		}
		moves, now := g.Played(), epoch{g.ID, g.TakeBacks}
		if !f.isLive && t.modes.Remote.Unsent() {
			moves = moves[:len(moves)-1]
		}
		switch known := f.standing[now]; {
		case g.TakeBacks > f.agreed[g.ID]:
			f.Fatalf("%s has gone back without agreement: %+v", t.name, g)
		case startsWith(moves, known):
			f.standing[now] = slices.Clone(moves)
		case !startsWith(known, moves):
			f.Fatalf("%s shows %v of %s, where %v was shown", t.name, moves, g.ID, known)
		}
	}
}

// heal leaves each player one tab and a link that works. Live, they visit only unfinished games and the last; by message, they send each.
func (f *friendship) heal() {
	a, b := f.tabs[0], f.tabs[2]
	for _, t := range f.tabs {
		if t.sync(""); t != a && t != b {
			t.leave()
		} else {
			f.toLatest(t)
		}
	}
	last := 0
	for _, g := range append(f.games(a), f.games(b)...) {
		_, round := g.ID.Round()
		last = max(last, round)
	}
	for round := range last + 1 {
		id := f.series.Series().Plus(round)
		for _, t := range []*tab{a, b, a} {
			g, found := t.store.Matches.Find(id)
			if _, superseded := t.store.Matches.Find(id.Plus(1)); f.isLive && superseded && g.Over() {
				continue
			}
			if found {
				t.modes.Table.Open(g)
			} else if f.isLive && t.modes.Remote.Asked().Rematch != "" {
				t.rematch()
			}
			if found && !f.isLive {
				f.catchUp(f.friendOf(t))
			}
			f.reconnect(t)
			f.toLatest(t)
		}
	}
}

func (f *friendship) toLatest(t *tab) {
	if !f.isLive {
		return
	}
	round := func(g game.Game) int { _, n := g.ID.Round(); return n }
	t.modes.Table.Open(slices.MaxFunc(f.games(t), func(a, b game.Game) int { return round(a) - round(b) }))
	f.reconnect(t)
}

func (f *friendship) reconnect(t *tab) {
	t.modes.Remote.Wake()
	for range 4 {
		f.flow()
		f.wait(6 * time.Second)
	}
	f.flow()
	f.watch()
}

func (f *friendship) checkAgreement() {
	a, b := f.tabs[0], f.tabs[2]
	if len(f.games(a)) != len(f.games(b)) {
		f.Fatalf("A lists %+v\nand B lists %+v", f.games(a), f.games(b))
	}
	var want points
	stores := []*store.Store{f.inspect(a.disk), f.inspect(b.disk)}
	for _, ours := range f.games(a) {
		theirs, _ := stores[1].Matches.Find(ours.ID)
		here, _ := ours.Match()
		there, _ := theirs.Match()
		standing := f.standing[epoch{ours.ID, f.agreed[ours.ID]}]
		if fmt.Sprint(here.Moves(), here.Outcome()) != fmt.Sprint(there.Moves(), there.Outcome()) || ours.Swapped == theirs.Swapped ||
			ours.TakeBacks != f.agreed[ours.ID] || !startsWith(ours.Played(), standing) {
			f.Fatalf("A has %+v\nand B has %+v\nafter %v was shown", ours, theirs, standing)
		}
		switch gaveUp, winner := f.resigned[ours.ID], here.Rewind(here.Ply()).Outcome().Winner(); {
		case !here.Over() && len(gaveUp) == 0:
			continue
		case len(gaveUp) == 2, len(gaveUp) == 0 && winner == tictactoe.Empty:
			want.draws++
		case gaveUp[b.device], len(gaveUp) == 0 && winner == ours.Side(game.First):
			want.first++
		default:
			want.second++
		}
		want.played++
	}
	for i, saves := range stores {
		g, _ := saves.Matches.Find(f.series)
		if got := scoreOf(saves, score.CategoryOf(g)); got != want || len(saves.Troubles()) > 0 {
			f.Fatalf("device %d scores %+v, want %+v; troubles %v", i, got, want, saves.Troubles())
		}
		want.first, want.second = want.second, want.first
	}
}
