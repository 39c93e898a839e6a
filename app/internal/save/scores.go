package save

import (
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const (
	maxRecent = 32
	maxCount  = 1_000_000_000
)

// Scores holds the results of every finished game.
type Scores struct {
	// Pairings has a Tally for each variant and opponent, under "variant/opponent".
	Pairings map[string]Tally `json:"pairings,omitempty"`
	// Hunts has the record of each mode of Treasure Hunt.
	Hunts map[treasure.Mode]Finds `json:"hunts,omitempty"`
	// Total rises with every game added, and Recent holds the fingerprints of
	// the last few. Together they let tabs agree on what has been counted.
	Total  int      `json:"total,omitempty"`
	Recent []uint32 `json:"recent,omitempty"`
}

// A Tally is the score of one pairing.
type Tally struct {
	// Wins is by Seat.
	Wins  [2]int `json:"wins"`
	Draws int    `json:"draws"`
}

// Played returns the number of games in the tally.
func (t Tally) Played() int { return t.Wins[First] + t.Wins[Second] + t.Draws }

func (s Setup) pairing() string { return s.Variant + "/" + string(s.Vs) }

// Tally returns the score of a setup's pairing.
func (s Scores) Tally(setup Setup) Tally { return s.Pairings[setup.pairing()] }

// SetTally replaces the score of a setup's pairing.
func (s *Scores) SetTally(setup Setup, tally Tally) {
	if s.Pairings == nil {
		s.Pairings = map[string]Tally{}
	}
	s.Pairings[setup.pairing()] = tally
}

// CountMatch adds a finished match to its pairing's score, unless it is there already.
func (s *Store) CountMatch(m Match, winner tictactoe.Mark) {
	s.count(encode(m), func(scores *Scores) {
		tally := scores.Tally(m.Setup)
		if winner == tictactoe.Empty {
			tally.Draws++
		} else {
			tally.Wins[m.Seat(winner)]++
		}
		scores.SetTally(m.Setup, tally)
	})
}

// counted is a result that this tab has added.
type counted struct {
	fingerprint uint32
	total       int // Scores.Total once it was added
	add         func(*Scores)
}

func (s *Store) count(game []byte, add func(*Scores)) {
	s.Scores.expire()
	s.recount()
	result := counted{fingerprint: crc32.ChecksumIEEE(game), add: add}
	s.apply(&result)
	s.counted = latest(append(s.counted, result))
}

func (s *Store) apply(result *counted) {
	s.Scores.Update(func(scores *Scores) {
		if !slices.Contains(scores.Recent, result.fingerprint) {
			result.add(scores)
			scores.Total++
			scores.Recent = latest(append(scores.Recent, result.fingerprint))
		}
		result.total = scores.Total - len(scores.Recent) + slices.Index(scores.Recent, result.fingerprint) + 1
	})
}

// recount adds again any result that another tab wrote over. Browsers give
// storage no lock, so two tabs can each add to the same old value.
func (s *Store) recount() {
	if len(s.counted) > 0 && s.Scores.Get().Total == 0 {
		s.counted = nil // The player has cleared the browser's storage.
	}
	for i := range s.counted {
		result, scores := &s.counted[i], s.Scores.Get()
		since := scores.Total - result.total
		if since >= 0 && since < maxRecent && !slices.Contains(scores.Recent, result.fingerprint) {
			s.apply(result)
		}
	}
}

func latest[T any](list []T) []T { return list[max(0, len(list)-maxRecent):] }

func (s Scores) mend() (Scores, error) {
	var err error
	for pairing, tally := range s.Pairings {
		if !possible(tally.Wins[First], tally.Wins[Second], tally.Draws) {
			delete(s.Pairings, pairing)
			err = fmt.Errorf("the score of %.40q is not a possible one", pairing)
		}
	}
	for mode, finds := range s.Hunts {
		if !possible(append(finds.OverPar[:], finds.Won, finds.Played-finds.Won)...) {
			delete(s.Hunts, mode)
			err = fmt.Errorf("the record of %.40q is not a possible one", string(mode))
		}
	}
	return s, err
}

func possible(counts ...int) bool { return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount }
