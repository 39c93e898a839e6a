package save

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// dailyCategory is the one daily map that version 1 had.
const dailyCategory = Category(treasure.Daily)

// A fact is all that scores and streaks need to know of a finished game.
type fact struct {
	Category Category `json:"category"`
	Ending
	Hinted  bool    `json:"hinted,omitempty"`
	Late    bool    `json:"late,omitempty"`
	Scoring Scoring `json:"scoring,omitempty"`
}

// factsByID has an entry for each finished game. It has several facts where devices know the game differently.
type factsByID map[ID][]fact

func (h history) fact(line Line) fact {
	return fact{Game{Setup: h.Setup, Line: line}.Pairing().Category(), line.Ending, len(line.Hinted) > 0, line.Late, line.Scoring}
}

// addFacts adds the lines that count. Each ending of a game counts, but a day, or a game with a friend elsewhere, has only one result.
func (h history) addFacts(id ID, facts factsByID) {
	for _, line := range h.countedLines() {
		if line.Over() && line.Scoring != Unscored {
			factID := id
			if !h.FirstAttempt() && h.Vs != Elsewhere {
				factID = derivedID(append(encodeMoves(line.Moves), id...))
			}
			facts[factID] = append(facts[factID], h.fact(line))
		}
	}
}

// compareFacts puts the better result of one game last: a win in time is best, and no ending worst.
func compareFacts(a, b fact) int {
	rank := func(f fact) (rank int) {
		for _, merit := range [...]bool{f.Result != Unfinished, f.Result == FirstWon, !f.Late, f.Scoring == InTotals, !f.Hinted} {
			rank *= 2
			if merit {
				rank++
			}
		}
		return rank
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b.OverPar, a.OverPar))
}

func best(facts []fact) fact { return slices.MaxFunc(facts, compareFacts) }

// finished returns every finished game of a category, whole or folded.
func (s *Store) finished(category Category) factsByID {
	if facts, cached := s.facts[category]; cached {
		return facts
	}
	facts, games := s.totals.Get().facts(category), s.Hunts
	if strings.Contains(string(category), "/") {
		games = s.Matches
	}
	for id, h := range games.histories() {
		if (Game{Setup: h.Setup, Line: h.current()}).Pairing().Category() == category {
			h.addFacts(id, facts)
		}
	}
	if s.facts == nil {
		s.facts = map[Category]factsByID{}
	}
	s.facts[category] = facts
	return facts
}
