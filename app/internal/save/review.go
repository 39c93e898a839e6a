package save

import (
	"encoding/json"

	"github.com/ninesquares/ninesquares/engine/analysis"
)

// A review has a key beside its game's, so that the start need not read it.
// The coach can make it again, so one that is damaged or finds no room is dropped without a word.
const (
	reviewFolder  = "review/"
	reviewVersion = 1
)

type storedReview struct {
	Version int `json:"version"`
	Data    struct {
		// Chances has one for each move judged. That is all there is to say of a good move.
		Chances []int `json:"chances"`
		// Others has the verdicts on the rest, by the number of the move.
		Others map[int]analysis.Verdict `json:"others,omitempty"`
		// Sum ties the review to the game's moves, and shows up damage.
		Sum ID `json:"sum"`
	} `json:"data"`
}

func (r storedReview) sum(game Game) ID {
	r.Data.Sum = ID(game.Variant)
	return derivedID(append(encode(r), encode(game.Moves)...))
}

func (s *Store) reviewKey(id ID) string { return s.prefix + reviewFolder + string(id) }

func (s *Store) readReview(id ID) (stored storedReview) {
	text, _, _ := s.storage.Get(s.reviewKey(id))
	_ = json.Unmarshal([]byte(text), &stored) // What it cannot read fails the sum.
	return stored
}

// Review returns the verdicts that are kept on a game's first moves. A good move's has only its chance.
func (s *Store) Review(game Game) []analysis.Verdict {
	stored := s.readReview(game.ID)
	if stored.Version != reviewVersion || stored.Data.Sum != stored.sum(game) {
		return nil
	}
	verdicts := make([]analysis.Verdict, len(stored.Data.Chances))
	for i, chance := range stored.Data.Chances {
		verdict, found := stored.Data.Others[i+1]
		if !found {
			verdict.Grade, verdict.Chance = analysis.Good, chance
		}
		verdicts[i] = verdict
	}
	return verdicts
}

// KeepReview stores the verdicts on a game's first moves, for as long as the game is kept whole.
func (s *Store) KeepReview(game Game, verdicts []analysis.Verdict) {
	if _, found := s.Matches.Find(game.ID); !found || s.readReview(game.ID).Version > reviewVersion {
		return
	}
	stored := storedReview{Version: reviewVersion}
	stored.Data.Others = map[int]analysis.Verdict{}
	for i, verdict := range verdicts {
		stored.Data.Chances = append(stored.Data.Chances, verdict.Chance)
		if verdict.Grade != analysis.Good {
			stored.Data.Others[i+1] = verdict
		}
	}
	stored.Data.Sum = stored.sum(game)
	_ = s.storage.Set(s.reviewKey(game.ID), string(encode(stored)))
}
