package store

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

var (
	ledgerFormat    = kv.Format[score.Ledger]{Version: 3, Damage: "trouble.damaged.scores", Merge: score.Ledger.Merge}
	totalsFormat    = kv.Format[score.Totals]{Version: 3, Damage: "trouble.damaged.scores", Merge: score.Totals.Merge, Repair: score.Totals.Repair}
	clearingsFormat = kv.Format[score.Clearings]{Version: 3, Damage: "trouble.damaged.scores", Merge: score.Clearings.Merge, Repair: score.Clearings.Repair}
)

// A scoreCache holds what was last worked out, and how many changes the DB had had by then.
type scoreCache struct {
	index                  *score.Index
	book                   *score.Book
	log                    *score.DailyLog
	indexAt, bookAt, logAt int
	// finished counts the recent games that had an ending when the book was made.
	finished int
	// united counts the friends' IDs that stood for others when the index was made.
	united int
}

// Category returns the score to which a game adds.
func (s *Store) Category(g game.Game) score.Category {
	g.PeerID = s.Friend(g.PeerID)
	return score.CategoryOf(g)
}

func (s *Store) united(category score.Category) score.Category {
	if s.friends.Get().SameAs == nil {
		return category
	}
	return s.Category(category.Game())
}

func (s *Store) ledgerIndex() *score.Index {
	if c := &s.scores; c.index == nil || s.Ledger.ChangedSince(c.indexAt) || s.Cleared.ChangedSince(c.indexAt) || c.united != len(s.friends.Get().SameAs) {
		ledger := slices.Clone(s.Ledger.Get())
		for i := range ledger {
			ledger[i].Category = s.united(ledger[i].Category)
		}
		c.index, c.united = score.NewIndex(ledger, s.Cleared.Get()), len(s.friends.Get().SameAs)
		c.indexAt = s.Changes()
	}
	return s.scores.index
}

// Scores returns every score as it stands. It is stale after the next change.
func (s *Store) Scores() *score.Book {
	c := &s.scores
	if c.book != nil && c.bookAt == s.Changes() {
		return c.book
	}
	if finished, changed := s.resultsSince(c.bookAt); c.book == nil || changed || finished != c.finished {
		recent := score.Entries{}
		for _, games := range s.bothGames() {
			for id, h := range games.histories() {
				recent.Add(id, h)
			}
		}
		for id, entry := range recent {
			entry.Category = s.united(entry.Category)
			recent[id] = entry
		}
		c.book, c.finished = s.ledgerIndex().Book(recent, s.Totals.Get(), s.people.Get().Merge(s.corrections())), finished
	}
	c.bookAt = s.Changes()
	return c.book
}

// resultsSince counts the recent games that have an ending, and reports whether anything that a score rests on has changed. Most moves change nothing.
func (s *Store) resultsSince(changes int) (finished int, changed bool) {
	for _, games := range s.bothGames() {
		for _, value := range games.recent.All() {
			if slices.ContainsFunc(value.Get().Branches, game.Branch.Over) {
				finished, changed = finished+1, changed || value.ChangedSince(changes)
			}
		}
	}
	return finished, changed || slices.ContainsFunc(s.values(), func(value *kv.Entry) bool { return value.ChangedSince(changes) })
}

// Score returns the score to which a game adds, for the people who are now in the seats.
func (s *Store) Score(g game.Game) score.Tally {
	return s.Scores().Of(s.Category(g), score.Identities(s.Players.Get()))
}

// Clear sets a score to zero.
func (s *Store) Clear(category score.Category) {
	s.Cleared.Reload()
	s.Cleared.Add(s.Scores().Clear(category))
	s.Save()
}

// PutBack undoes every Clear of a score.
func (s *Store) PutBack(category score.Category) {
	s.Cleared.Reload()
	s.Cleared.Add(s.Scores().PutBack(category))
	s.Save()
}

// DailyLog returns how the daily maps and puzzles have gone. It opens no pack.
func (s *Store) DailyLog() score.DailyLog {
	if c := &s.scores; c.log == nil || c.logAt != s.Changes() {
		c.log = new(s.ledgerIndex().DailyLog(s.Hunts.current(), func(id game.ID) bool { return s.Hunts.index.Get().months(id) != nil }, s.Puzzles.Get().dailies()))
		c.logAt = s.Changes()
	}
	return *s.scores.log
}
