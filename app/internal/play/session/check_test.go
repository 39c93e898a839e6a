package session_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// check holds the tab, and what a new tab would find on its disk, to the model.
func (t *tab) check() {
	writes, fresh := t.disk.writes, t.inspect(t.disk)
	known := t.saved.plus(t.unsaved)
	t.checkMoves("the disk of "+t.name, fresh, t.saved)
	t.checkScores("the disk of "+t.name, fresh, t.saved)
	if len(t.unheard) == 0 {
		t.checkMoves(t.name, t.store, known)
		t.checkScores(t.name, t.store, known)
	}
	if hint := t.modes.Match.Hints.Shown(); hint != nil && !t.engine.gave(protocol.AskHint, t.modes.Table.Position(), hint.Square) {
		t.Fatalf("%s shows a hint that was for another position", t.name)
	}
	if err := t.modes.Match.Failure(); err != nil {
		t.Fatalf("%s blames an engine that only gives legal moves: %v", t.name, err)
	}
	if t.disk.writes != writes {
		t.Fatalf("%s wrote while it was being read", t.name)
	}
}

func reachable(games []game.Game, id game.ID, moves []int) bool {
	return slices.ContainsFunc(games, func(g game.Game) bool { return g.ID == id && startsWith(g.Moves, moves) })
}

func (w *world) checkMoves(where string, saves *store.Store, want ledger) {
	games := listed(saves)
	for _, id := range slices.Sorted(maps.Keys(want.lines)) {
		for _, shown := range want.lines[id] {
			if !reachable(games, id, shown.moves) && !want.replayed(id, shown) || !opens(saves, id, shown.moves) {
				w.Fatalf("%s has lost %v of game %s", where, shown.moves, id)
			}
		}
	}
}

var categories = func() (all []score.Category) {
	for _, v := range tictactoe.Variants() {
		for _, vs := range game.Opponents() {
			all = append(all, score.Category(v.ID()+"/"+string(vs)))
		}
	}
	for _, mode := range treasure.Modes() {
		all = append(all, score.Category(mode))
	}
	return all
}()

func scoreOf(saves *store.Store, category score.Category) points {
	tally := saves.Scores().Tally(category)
	return points{tally.Played, tally.Wins[game.First], tally.Wins[game.Second], tally.Draws}
}

func (w *world) checkScores(where string, saves *store.Store, want ledger) {
	scores := want.scores()
	for _, category := range categories {
		if scoreOf(saves, category) != scores[category] {
			w.Fatalf("%s scores %s as %+v, want %+v", where, category, scoreOf(saves, category), scores[category])
		}
	}
	w.checkWinners(where, saves, want)
	log := saves.DailyLog()
	for _, e := range want.endings {
		if e.streakDay != 0 && log.Maps(e.streakDay)[slices.Index(score.Dailies[:], treasure.Mode(e.category))] != score.WonInTime {
			w.Fatalf("%s has %v for %s, which was won in time", where, log.Maps(e.streakDay), e.id)
		}
	}
	if got, want := log.BestStreak(w.today()), want.bestStreak(w.today()); got != want {
		w.Fatalf("%s has a best streak of %d, want %d", where, got, want)
	}
}

// checkReload is for when the tab was the last to put something on show: each game that has changed must come back.
func (t *tab) checkReload(before [2]game.Game) {
	deps := session.Deps{Store: t.openToRead(t.disk), Random: rand.New(rand.NewPCG(0, 0)), Now: func() time.Time { return t.now }}
	reloads := [2]func() game.Game{
		func() game.Game { return table.New(deps, nil).Game() },
		func() game.Game { return hunt.New(deps).Game() },
	}
	for i, g := range t.onShow() {
		if g.Same(before[i]) || t.visiting()[i] {
			continue
		}
		if got := reloads[i](); !got.Same(g) {
			t.Fatalf("%s shows %+v, but a reload shows %+v", t.name, g, got)
		}
	}
}

// checkMerging restores two backups on new devices: in both orders, and twice over.
func (w *world) checkMerging(a, b file) {
	backups := []backup.Backup{w.read(a), w.read(b)}
	var first []game.Game
	for i, order := range [][]int{{0, 1}, {1, 0}, {0, 1, 0, 1}} {
		d := &disk{Memory: kv.Memory{}}
		saves := migrate.Open(d.Memory, "/")
		for _, which := range order {
			if err := backups[which].Restore(saves, true); err != nil {
				w.Fatalf("restoring in the order %v: %v", order, err)
			}
		}
		w.checkScores("a device with both backups", saves, a.holds.restored(b.holds))
		if games := listed(w.inspect(d)); i == 0 {
			first = games
		} else if !slices.EqualFunc(games, first, sameButForPlayers) {
			w.Fatalf("restoring in the order %v gives\n%+v\nand in the order [0 1]\n%+v", order, games, first)
		}
	}
}

func (w *world) read(f file) backup.Backup {
	copied, err := backup.Read(f.text)
	if err != nil {
		w.Fatalf("a backup is refused: %v\n%s", err, f.text)
	}
	return copied
}

// checkNothingLower is for after a restore. Only news of a day that was still open here may end a streak.
func (t *tab) checkNothingLower(before *store.Store, restored ledger) {
	for _, category := range categories {
		was, is := scoreOf(before, category), scoreOf(t.store, category)
		if is.played < was.played || is.first < was.first || is.second < was.second || is.draws < was.draws {
			t.Fatalf("a restore took %s from %+v to %+v", category, was, is)
		}
	}
	if was, is := before.DailyLog().BestStreak(t.today()), t.store.DailyLog().BestStreak(t.today()); is < was {
		t.Fatalf("a restore took the best streak from %d to %d", was, is)
	}
	decides := func(date treasure.Date) bool {
		return slices.ContainsFunc(score.Dailies[:], func(mode treasure.Mode) bool {
			here, _ := before.Hunts.Find(game.MapID(mode, uint32(date)))
			return !here.Over() && restored.lines[game.MapID(mode, uint32(date))] != nil
		})
	}
	was := before.DailyLog().Streak(t.today()).Days
	if is := t.store.DailyLog().Streak(t.today()).Days; is < was && !decides(t.today()) && !decides(t.today().Add(-1)) {
		t.Fatalf("a restore took the streak from %d to %d", was, is)
	}
}

// opens reports whether a game can be found by its ID, as a link would, with all of some moves.
func opens(saves *store.Store, id game.ID, moves []int) bool {
	return slices.ContainsFunc([]*store.SavedGames{saves.Matches, saves.Hunts}, func(games *store.SavedGames) bool {
		return games.CatchUp(game.Game{ID: id, Branch: game.Branch{Moves: moves}}).Setup != game.Setup{}
	})
}

// sameButForPlayers allows for a game that was finished in the same way on two devices, each of which keeps its own people.
func sameButForPlayers(a, b game.Game) bool {
	a.Players = b.Players
	return a.Same(b)
}
