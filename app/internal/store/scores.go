package store

import (
	"iter"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// Scores returns every result as it stands. It is stale after the next change.
func (s *Store) Scores() *score.Book {
	if s.book == nil || s.bookAt != s.Changes() {
		s.book = &score.Book{Totals: s.Totals.Get(), Cleared: s.cleared.Get(), Whole: func(kind game.Kind) iter.Seq2[game.ID, game.History] { return s.games(kind).histories() }}
		s.bookAt = s.Changes()
	}
	return s.book
}

func (s *Store) games(kind game.Kind) *SavedGames {
	if kind == game.TreasureHunt {
		return s.Hunts
	}
	return s.Matches
}

// Clear sets a score to zero.
func (s *Store) Clear(category score.Category) {
	s.cleared.Reload()
	s.cleared.Add(s.Scores().Clear(category))
	s.Save()
}

// PutBack undoes every Clear of a score.
func (s *Store) PutBack(category score.Category) {
	s.cleared.Reload()
	s.cleared.Add(s.Scores().PutBack(category))
	s.Save()
}

// DailyLog returns the store's daily maps. It reads no day that is folded.
func (s *Store) DailyLog() score.DailyLog {
	return score.NewDailyLog(s.foldedDays(), s.Hunts.histories())
}

// foldedDays returns the daily maps whose results are in the totals.
func (s *Store) foldedDays() score.Months {
	if totals := s.Totals.Get(); !slices.Equal(totals.Folded, s.daysOf.Folded) {
		s.days, s.daysOf = totals.Days(), totals
	}
	return s.days
}

// Played returns how many games count towards any score.
func (s *Store) Played() (games int) {
	for _, setup := range append(s.Pairings(), game.Modes()...) {
		games += s.Scores().Tally(score.CategoryOf(setup)).Played
	}
	return games
}
