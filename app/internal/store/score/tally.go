package score

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const maxCount = 1_000_000_000

// A Tally is the score of one Category.
type Tally struct {
	Played int `json:"played"`
	// Wins is by Seat.
	Wins  [2]int `json:"wins"`
	Draws int    `json:"draws,omitempty"`
	// OverPar counts the Clue Hunts won under par, in par, and one to four digs over.
	OverPar [6]int `json:"overPar,omitzero"`
}

// Tally returns the score of a category, without the games that have been cleared.
func (s *Book) Tally(category Category) Tally { return s.tally(category, s.Cleared[category]) }

func (s *Book) tally(category Category, cleared clearing) Tally {
	tally := s.unnamed(category).minus(cleared.Unnamed)
	s.eachCounted(category, cleared, tally.add)
	return tally
}

// WinsByHelp splits the wins in a Clue Hunt's Tally. Those that version 1 counted are in neither part, as it did not tell them apart.
func (s *Book) WinsByHelp(category Category) (unaided, hinted int) {
	s.eachCounted(category, s.Cleared[category], func(f Entry) {
		switch {
		case f.Result != game.FirstWon || f.Scoring == game.InTotals:
		case f.Hinted:
			hinted++
		default:
			unaided++
		}
	})
	return unaided, hinted
}

// eachCounted calls count with the result of each finished game that has not been cleared.
func (s *Book) eachCounted(category Category, cleared clearing, count func(Entry)) {
	hidden := map[game.ID]bool{}
	for _, id := range cleared.IDs.ids() {
		hidden[game.ID(id)] = true
	}
	for id, facts := range s.finished(category) {
		if !hidden[id] {
			count(best(facts))
		}
	}
}

// unnamed returns the part of version 1's totals for which no Entry stands. Of
// the games in those Totals, only the daily maps were all kept.
func (s *Book) unnamed(category Category) Tally {
	var named Tally
	total, found := s.Totals.Version1[category]
	if found && category == dailyCategory {
		for _, facts := range s.finished(category) {
			if i := slices.IndexFunc(facts, func(f Entry) bool { return f.Scoring == game.InTotals }); i >= 0 {
				named.add(facts[i])
			}
		}
	}
	return total.minus(named)
}

func (t *Tally) add(f Entry) {
	if f.Scoring == game.InTotals && f.Category != dailyCategory {
		return
	}
	t.Played++
	switch f.Result {
	case game.FirstWon:
		t.Wins[game.First]++
		if f.hasPar() && f.Scoring != game.InTotals {
			t.OverPar[min(max(f.OverPar, -1), len(t.OverPar)-2)+1]++
		}
	case game.SecondWon:
		t.Wins[game.Second]++
	case game.Drawn:
		t.Draws++
	}
}

func (f Entry) hasPar() bool {
	mode := treasure.Mode(f.Category)
	return mode != treasure.Classic && slices.Contains(treasure.Modes(), mode)
}

func (t Tally) combine(other Tally, f func(a, b int) int) Tally {
	t.Played, t.Draws = f(t.Played, other.Played), f(t.Draws, other.Draws)
	for seat := range t.Wins {
		t.Wins[seat] = f(t.Wins[seat], other.Wins[seat])
	}
	for i := range t.OverPar {
		t.OverPar[i] = f(t.OverPar[i], other.OverPar[i])
	}
	t.Played = max(t.Played, t.Wins[game.First]+t.Wins[game.Second]+t.Draws)
	return t
}

func (t Tally) greater(other Tally) Tally {
	return t.combine(other, func(a, b int) int { return max(a, b) })
}

func (t Tally) minus(other Tally) Tally {
	return t.combine(other, func(a, b int) int { return max(a-b, 0) })
}

func (t Tally) possible() bool {
	counts := append(t.OverPar[:], t.Wins[game.First], t.Wins[game.Second], t.Draws, t.Played-t.Wins[game.First]-t.Wins[game.Second]-t.Draws)
	return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount
}
