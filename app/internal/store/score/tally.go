package score

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const maxCount = 1_000_000_000

// A Tally is a score.
type Tally struct {
	Played int `json:"played"`
	// Wins is by Seat.
	Wins  [2]int `json:"wins"`
	Draws int    `json:"draws,omitempty"`
	// OverPar counts the Clue Hunts won under par, in par, and one to four digs over.
	OverPar [6]int `json:"overPar,omitzero"`
	// Unaided and Hinted split the wins in hunts. Those that version 1 counted are in neither, as it did not tell them apart.
	Unaided int `json:"-"`
	Hinted  int `json:"-"`
	// Flawless counts those of the Unaided that had no guess either.
	Flawless int `json:"-"`
}

// tally returns the score of some games that have this entry.
func (e Entry) tally(games int) Tally {
	t := Tally{Played: games}
	switch e.Result {
	case game.FirstWon:
		t.Wins[game.First] = games
	case game.SecondWon:
		t.Wins[game.Second] = games
	case game.Drawn:
		t.Draws = games
	}
	if mode := e.Category.Game().Mode; mode == "" || mode == treasure.Classic || e.Result != game.FirstWon || e.Scoring == game.InTotals {
		return t
	}
	t.OverPar[min(max(e.OverPar, -1), len(t.OverPar)-2)+1] = games
	if e.Hinted {
		t.Hinted = games
	} else {
		t.Unaided = games
	}
	if e.Flawless {
		t.Flawless = games
	}
	return t
}

func (t Tally) combine(other Tally, f func(a, b int) int) Tally {
	t.Played, t.Draws = f(t.Played, other.Played), f(t.Draws, other.Draws)
	t.Unaided, t.Hinted, t.Flawless = f(t.Unaided, other.Unaided), f(t.Hinted, other.Hinted), f(t.Flawless, other.Flawless)
	for seat := range t.Wins {
		t.Wins[seat] = f(t.Wins[seat], other.Wins[seat])
	}
	for i := range t.OverPar {
		t.OverPar[i] = f(t.OverPar[i], other.OverPar[i])
	}
	t.Played = max(t.Played, t.Wins[game.First]+t.Wins[game.Second]+t.Draws)
	return t
}

// Plus returns the sum of two scores.
func (t Tally) Plus(other Tally) Tally { return t.combine(other, func(a, b int) int { return a + b }) }

func (t Tally) greater(other Tally) Tally {
	return t.combine(other, func(a, b int) int { return max(a, b) })
}

func (t Tally) lesser(other Tally) Tally {
	return t.combine(other, func(a, b int) int { return min(a, b) })
}

func (t Tally) minus(other Tally) Tally {
	return t.combine(other, func(a, b int) int { return max(a-b, 0) })
}

func (t Tally) possible() bool {
	counts := append(t.OverPar[:], t.Wins[game.First], t.Wins[game.Second], t.Draws, t.Played-t.Wins[game.First]-t.Wins[game.Second]-t.Draws)
	return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount
}

func impossibleScore(category Category) error {
	return words.Error{Key: "damage.score", Args: words.Args{"value": words.Quote(string(category))}}
}
