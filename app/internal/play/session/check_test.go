package session_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/protocol"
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

func reachable(games []save.Game, id save.ID, moves []int) bool {
	return slices.ContainsFunc(games, func(game save.Game) bool { return game.ID == id && startsWith(game.Moves, moves) })
}

func (w *world) checkMoves(where string, store *save.Store, want ledger) {
	games := listed(store)
	for _, id := range slices.Sorted(maps.Keys(want.lines)) {
		for _, shown := range want.lines[id] {
			if !reachable(games, id, shown.moves) && !want.replayed(id, shown) {
				w.Fatalf("%s has lost %v of game %s", where, shown.moves, id)
			}
		}
	}
}

var setups = append(save.Open(save.Memory{}, "/").Pairings(), save.Modes()...)

func scoreOf(store *save.Store, category save.Category) score {
	tally := store.Tally(category)
	return score{tally.Played, tally.Wins[save.First], tally.Wins[save.Second], tally.Draws}
}

func (w *world) checkScores(where string, store *save.Store, want ledger) {
	scores := want.scores()
	for _, setup := range setups {
		if category := setup.Category(); scoreOf(store, category) != scores[category] {
			w.Fatalf("%s scores %s as %+v, want %+v", where, category, scoreOf(store, category), scores[category])
		}
	}
	log := store.DailyLog()
	for _, e := range want.endings {
		if e.streakDay != 0 && log.Maps(e.streakDay)[slices.Index(save.Dailies[:], treasure.Mode(e.category))] != save.WonInTime {
			w.Fatalf("%s has %v for %s, which was won in time", where, log.Maps(e.streakDay), e.id)
		}
	}
	if got, want := log.BestStreak(w.today()), want.bestStreak(w.today()); got != want {
		w.Fatalf("%s has a best streak of %d, want %d", where, got, want)
	}
}

// checkReload is for when the tab was the last to put something on show: each game that has changed must come back.
func (t *tab) checkReload(before [2]save.Game) {
	deps := session.Deps{Store: t.openToRead(t.disk), Random: rand.New(rand.NewPCG(0, 0)), Now: func() time.Time { return t.now }}
	reloads := [2]func() save.Game{
		func() save.Game { return table.New(deps, nil).Game() },
		func() save.Game { return hunt.New(deps).Game() },
	}
	for i, game := range t.onShow() {
		if game.Same(before[i]) {
			continue
		}
		if got := reloads[i](); !got.Same(game) {
			t.Fatalf("%s shows %+v, but a reload shows %+v", t.name, game, got)
		}
	}
}

// checkMerging restores two backups on new devices: in both orders, and twice over.
func (w *world) checkMerging(a, b file) {
	backups := []save.Backup{w.read(a), w.read(b)}
	var first []save.Game
	for i, order := range [][]int{{0, 1}, {1, 0}, {0, 1, 0, 1}} {
		d := &disk{Memory: save.Memory{}}
		store := save.Open(d.Memory, "/")
		for _, which := range order {
			if err := store.Restore(backups[which]); err != nil {
				w.Fatalf("restoring in the order %v: %v", order, err)
			}
		}
		w.checkScores("a device with both backups", store, a.holds.restored(b.holds))
		if games := listed(w.inspect(d)); i == 0 {
			first = games
		} else if !slices.EqualFunc(games, first, save.Game.Same) {
			w.Fatalf("restoring in the order %v gives\n%+v\nand in the order [0 1]\n%+v", order, games, first)
		}
	}
}

func (w *world) read(f file) save.Backup {
	backup, err := save.ReadBackup(f.text)
	if err != nil {
		w.Fatalf("a backup is refused: %v\n%s", err, f.text)
	}
	return backup
}

// checkNothingLower is for after a restore. Only news of a day that was still open here may end a streak.
func (t *tab) checkNothingLower(before *save.Store, restored ledger) {
	for _, setup := range setups {
		was, is := scoreOf(before, setup.Category()), scoreOf(t.store, setup.Category())
		if is.played < was.played || is.first < was.first || is.second < was.second || is.draws < was.draws {
			t.Fatalf("a restore took %s from %+v to %+v", setup.Category(), was, is)
		}
	}
	if was, is := before.DailyLog().BestStreak(t.today()), t.store.DailyLog().BestStreak(t.today()); is < was {
		t.Fatalf("a restore took the best streak from %d to %d", was, is)
	}
	decides := func(date treasure.Date) bool {
		return slices.ContainsFunc(save.Dailies[:], func(mode treasure.Mode) bool {
			here, _ := before.Hunts.Find(save.DailyID(mode, date))
			return !here.Over() && restored.lines[save.DailyID(mode, date)] != nil
		})
	}
	was, _ := before.DailyLog().Streak(t.today())
	if is, _ := t.store.DailyLog().Streak(t.today()); is < was && !decides(t.today()) && !decides(t.today().Add(-1)) {
		t.Fatalf("a restore took the streak from %d to %d", was, is)
	}
}
