package store

import (
	"encoding/json"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A review has a key beside its game's, so that the start need not read it.
// The coach can make it again, so one that is damaged or finds no room is dropped without a word.
const (
	reviewFolder = "review/"
	// Version 1 is the same, but carried no proof back, so on a large board its verdicts may contradict each other.
	reviewVersion = 2
)

type storedReview struct {
	Version int `json:"version"`
	Data    struct {
		// Chances is a list with one for each move judged. That is all there is to say of a good move.
		Chances json.RawMessage `json:"chances"`
		// Others has the verdicts on the rest, by the number of the move.
		Others json.RawMessage `json:"others,omitempty"`
		// Sum ties those two texts to the game's moves, and shows up damage.
		Sum game.ID `json:"sum"`
	} `json:"data"`
}

func (r storedReview) sum(g game.Game) game.ID {
	text := `{"version":1,"data":{"chances":` + string(r.Data.Chances)
	if r.Data.Others != nil {
		text += `,"others":` + string(r.Data.Others)
	}
	return game.DerivedID(text + `,"sum":"` + g.Variant + `"}}[` + g.Moves.Join(",") + "]")
}

func reviewName(id game.ID) string { return reviewFolder + string(id) }

func (s *Store) readReview(id game.ID) (stored storedReview) {
	text, _ := s.Read(reviewName(id))
	_ = json.Unmarshal([]byte(text), &stored) // What it cannot read fails the sum.
	return stored
}

// Review returns the verdicts that are kept on a game's moves. A good move's has only its chance.
func (s *Store) Review(g game.Game) []analysis.Verdict {
	stored := s.readReview(g.ID)
	v, err := tictactoe.Lookup(g.Variant)
	if sound := stored.Version == reviewVersion || stored.Version == 1 && err == nil && v.Solved(); !sound || stored.Data.Sum != stored.sum(g) {
		return nil
	}
	var chances []int
	var others map[int]analysis.Verdict
	_, _ = json.Unmarshal(stored.Data.Chances, &chances), json.Unmarshal(stored.Data.Others, &others) // The sum vouches for both.
	verdicts := make([]analysis.Verdict, len(chances))
	for i, chance := range chances {
		verdict, found := others[i+1]
		if !found {
			verdict.Grade, verdict.Chance = analysis.Good, chance
		}
		verdicts[i] = verdict
	}
	return verdicts
}

// KeepReview stores the verdicts on a game's moves, until the game is next packed.
func (s *Store) KeepReview(g game.Game, verdicts []analysis.Verdict) {
	if _, found := s.Matches.Find(g.ID); !found || s.readReview(g.ID).Version > reviewVersion {
		return
	}
	var chances []int
	others := map[int]analysis.Verdict{}
	for i, verdict := range verdicts {
		chances = append(chances, verdict.Chance)
		if verdict.Grade != analysis.Good {
			others[i+1] = verdict
		}
	}
	stored := storedReview{Version: reviewVersion}
	stored.Data.Chances = kv.JSON(chances)
	if len(others) > 0 {
		stored.Data.Others = kv.JSON(others)
	}
	stored.Data.Sum = stored.sum(g)
	_ = s.Write(reviewName(g.ID), string(kv.JSON(stored)))
}

// dropReviews deletes those of some games at once, and reports whether there were any.
func (s *Store) dropReviews(unwanted func(game.ID) bool) (dropped bool) {
	for _, name := range s.Names(reviewFolder) {
		if unwanted(game.ID(name[len(reviewFolder):])) {
			s.Delete(name)
			dropped = true
		}
	}
	return dropped
}
