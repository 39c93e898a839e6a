package save

import "github.com/ninesquares/ninesquares/engine/treasure"

// Finds is the record of one mode of Treasure Hunt.
type Finds struct {
	Played int `json:"played"`
	Won    int `json:"won"`
	// OverPar counts the Clue Hunts won under par, in par, and one to four digs over.
	OverPar [6]int `json:"overPar,omitzero"`
}

// CountHunt adds a finished hunt to its mode's record, unless it is there already.
func (s *Store) CountHunt(h Hunt, end treasure.View) {
	s.count(encode(h), func(scores *Scores) {
		finds := scores.Hunts[h.Mode]
		finds.Played++
		if end.Outcome == treasure.Won {
			finds.Won++
			if end.Par > 0 {
				finds.OverPar[min(max(end.Digs-end.Par+1, 0), len(finds.OverPar)-1)]++
			}
		}
		if scores.Hunts == nil {
			scores.Hunts = map[treasure.Mode]Finds{}
		}
		scores.Hunts[h.Mode] = finds
	})
}
