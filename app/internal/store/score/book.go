// Package score works out tallies and streaks from the results of games. It knows nothing of how they are stored.
package score

import (
	"iter"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// dailyCategory is the one daily map that version 1 had.
const dailyCategory = Category(treasure.Daily)

// An Entry is all that scores and streaks need to know of a finished game.
type Entry struct {
	Category Category `json:"category"`
	game.Summary
}

// Entries has each finished game by its ID. A game has several where devices know it differently.
type Entries map[game.ID][]Entry

// Add enters the branches of a game that count. Each ending counts, but a day, or a game with a remote player, has only one result.
func (e Entries) Add(id game.ID, h game.History) {
	for _, branch := range h.CountedBranches() {
		if branch.Over() && branch.Scoring != game.Unscored {
			entryID := id
			if !h.FirstAttempt() && h.Vs != game.Remote {
				entryID = game.DerivedID("[" + branch.Moves.Join(",") + "]" + string(id))
			}
			e[entryID] = append(e[entryID], Entry{CategoryOf(game.Game{Setup: h.Setup, Branch: branch}.Pairing()), branch.Summary()})
		}
	}
}

func best(entries []Entry) Entry {
	return slices.MaxFunc(entries, func(a, b Entry) int { return a.Compare(b.Summary) })
}

// A Book is every result, at one moment.
type Book struct {
	Totals  Totals
	Cleared Clearings
	// Whole yields the games of a kind that still have their moves.
	Whole func(game.Kind) iter.Seq2[game.ID, game.History]

	finishedIn map[Category]Entries
}

// finished returns every finished game of a category, whole or folded.
func (s *Book) finished(category Category) Entries {
	if entries, cached := s.finishedIn[category]; cached {
		return entries
	}
	entries, kind := s.Totals.facts(category), game.TreasureHunt
	if strings.Contains(string(category), "/") {
		kind = game.TicTacToe
	}
	for id, h := range s.Whole(kind) {
		if CategoryOf(game.Game{Setup: h.Setup, Branch: h.Current()}.Pairing()) == category {
			entries.Add(id, h)
		}
	}
	if s.finishedIn == nil {
		s.finishedIn = map[Category]Entries{}
	}
	s.finishedIn[category] = entries
	return entries
}
