package store

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
)

var bestTimesFormat = kv.Format[BestTimes]{Version: 1, Damage: "trouble.damaged.scores", Merge: BestTimes.merge}

// BestTimes has, by mode, the quickest first attempt that was won without a hint. Like a streak, it outlasts its game.
type BestTimes map[string]BestTime

// A BestTime is one win.
type BestTime struct {
	Seconds  int  `json:"seconds"`
	Digs     int  `json:"digs"`
	Par      int  `json:"par"`
	Flawless bool `json:"flawless,omitempty"`
}

func (b BestTimes) merge(other BestTimes) BestTimes {
	return merge.Maps(b, other, func(ours, theirs BestTime) BestTime {
		order := cmp.Or(cmp.Compare(theirs.Seconds, ours.Seconds), cmp.Compare(theirs.Digs, ours.Digs), cmp.Compare(ours.Par, theirs.Par))
		if order < 0 || order == 0 && theirs.Flawless {
			return theirs
		}
		return ours
	})
}

// NoteTime takes a hunt's time as its mode's best, if it is.
func (s *Store) NoteTime(g game.Game) {
	if g.Counts() && g.Result == game.FirstWon && g.Seconds() > 0 && len(g.DigsBeforeHints) == 0 {
		s.BestTimes.Reload()
		s.BestTimes.Add(BestTimes{string(g.Mode): {g.Seconds(), len(g.Moves), len(g.Moves) - g.OverPar, g.Flawless}})
		s.Save()
	}
}
