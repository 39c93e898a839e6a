package store

import (
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// attemptsKept is for how many days the details of an attempt are kept. The streak needs none of them.
const attemptsKept = 40

// A DayAttempt is how a day's puzzle has gone, up to when it was first solved or revealed.
type DayAttempt struct {
	// InTime is set if it was opened on its day.
	InTime   bool `json:"inTime,omitempty"`
	Misses   int  `json:"misses,omitempty"`
	Hinted   bool `json:"hinted,omitempty"`
	Revealed bool `json:"revealed,omitempty"`
	Solved   bool `json:"solved,omitempty"`
}

// Over reports whether the result is settled.
func (a DayAttempt) Over() bool { return a.Solved || a.Revealed }

func mergeAttempts(ours, theirs map[string]DayAttempt) map[string]DayAttempt {
	all := merge.Maps(ours, theirs, func(a, b DayAttempt) DayAttempt {
		return DayAttempt{a.InTime || b.InTime, max(a.Misses, b.Misses), a.Hinted || b.Hinted, a.Revealed || b.Revealed, a.Solved || b.Solved}
	})
	if len(all) > attemptsKept {
		all = maps.Clone(all)
		for _, day := range slices.Sorted(maps.Keys(all))[:len(all)-attemptsKept] {
			delete(all, day)
		}
	}
	return all
}

func (l PuzzleLog) dailies() score.Puzzles {
	puzzles := score.Puzzles{Solved: l.Days}
	for day, attempt := range l.Attempts {
		if attempt.InTime && !attempt.Over() {
			puzzles.Open = puzzles.Open.Union(game.IDSet{game.ID(day)})
		}
	}
	return puzzles
}

// SolvedInTime reports whether a day's puzzle has kept the streak.
func (s *Store) SolvedInTime(day treasure.Date) bool {
	return s.Puzzles.Get().Days.Has(game.DayID(day))
}

// DayAttempt returns how a day's puzzle has gone.
func (s *Store) DayAttempt(day treasure.Date) DayAttempt {
	log := s.Puzzles.Get()
	attempt := log.Attempts[string(game.DayID(day))]
	attempt.Solved = attempt.Solved || log.Days.Has(game.DayID(day))
	return attempt
}

// TryDay adds to the attempt at a day's puzzle, unless that is over. As with a map, it keeps the streak
// if it is begun on its day and solved by the end of the next, and tomorrow's is in time too.
func (s *Store) TryDay(day, today treasure.Date, change func(*DayAttempt)) {
	s.Puzzles.Reload()
	attempt := s.DayAttempt(day)
	if attempt.Over() {
		return
	}
	attempt.InTime = attempt.InTime || day == today || day == today.Add(1)
	change(&attempt)
	log := PuzzleLog{Attempts: map[string]DayAttempt{string(game.DayID(day)): attempt}}
	if attempt.Solved && attempt.InTime && day >= today.Add(-1) && day <= today.Add(1) {
		log.Days = game.IDSet{game.DayID(day)}
	}
	s.logPuzzle(log)
}
