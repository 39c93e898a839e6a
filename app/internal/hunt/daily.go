package hunt

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// firstAttempt reports whether a hunt is the one attempt at a day's map. The
// diary has the last word on its progress, whatever a shelf or another tab holds.
func firstAttempt(record save.Hunt) (treasure.Date, bool) {
	date, daily := record.Date()
	return date, daily && !record.Practice
}

// Date returns the day of the map on show, if it is a daily one.
func (t *Trail) Date() (treasure.Date, bool) { return t.record.Date() }

// Today returns the date on this device's calendar.
func (t *Trail) Today() treasure.Date { return t.needs.Today() }

// Streak returns how many days running the daily map has been won.
func (t *Trail) Streak() int {
	current, _ := t.needs.Store.Diary.Get().Streaks(t.Today())
	return current
}

// openDay shows a day's map, as far as it has been played.
func (t *Trail) openDay(date treasure.Date) {
	t.needs.Store.Hunts.Update(func(shelf *save.Shelf[save.Hunt]) {
		if earlier, found := shelf.Latest(string(treasure.Daily)); found {
			shelf.Drop(earlier) // The diary keeps it.
		}
	})
	t.keep(t.day(date))
	t.note(Opened, 0)
}

// TurnDays goes to the map of an earlier or a later day, but not past today's.
func (t *Trail) TurnDays(days int) {
	if date, daily := t.Date(); daily && date.Add(days).Valid() {
		t.openDay(min(date.Add(days), t.Today()))
	}
}

// day returns the hunt for a date. Its ID is the date, as there is only one.
func (t *Trail) day(date treasure.Date) save.Hunt {
	return save.Hunt{ID: uint32(date), Mode: treasure.Daily, Seed: uint32(date), Opened: t.Today()}
}

// Refresh takes in other tabs' digs on this same hunt, and turns to a new day's
// map once the date has changed, unless that would interrupt a hunt.
func (t *Trail) Refresh() {
	if stored, found := t.needs.Store.Hunts.Get().Stored(t.record); found {
		t.record = stored
	}
	t.show(t.record)
	interrupts := len(t.record.Moves) > 0 && t.game.Outcome() == treasure.Playing
	if _, counts := firstAttempt(t.record); counts && t.record.Opened != t.Today() && !interrupts {
		t.openDay(t.Today())
	}
}

func (t *Trail) catchUp() {
	if _, counts := firstAttempt(t.record); counts {
		t.show(t.record)
	}
}

// writeDiary keeps an attempt in time if it is begun on its day, even if it runs
// past midnight. Tomorrow's is in time too: its link may come from a time zone ahead.
func (t *Trail) writeDiary(date treasure.Date) {
	today := t.Today()
	t.needs.Store.Diary.Update(func(diary *save.Diary) {
		attempt := diary.Days[date]
		attempt.Late = attempt.Late || date > today.Add(1) || date < today.Add(-1) || date < today && len(attempt.Moves) == 0
		attempt.Progress = t.record.Progress
		if outcome := t.game.Outcome(); outcome != treasure.Playing {
			attempt.Outcome = outcome.String()
			t.record.Opened = today // So that the result stays on show.
		}
		diary.Set(date, attempt)
	})
}

// Track tells a hunt's story without giving a square away: for each tree, whether it was the nearest yet to the treasure.
func (t *Trail) Track() (nearer []bool) {
	tiles, digs := t.View().Tiles, t.game.Digs()
	var nearest int
	for square, tile := range tiles {
		if start := tile.Dug && !slices.Contains(digs, treasure.Square(square)); start {
			nearest = tile.Steps
		}
	}
	for _, square := range digs {
		if tile := tiles[square]; tile.Content == treasure.Tree {
			nearer = append(nearer, tile.Steps < nearest)
			nearest = min(nearest, tile.Steps)
		}
	}
	return nearer
}
