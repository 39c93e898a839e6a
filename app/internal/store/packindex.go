package store

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
)

var indexFormat = kv.Format[packIndex]{Version: 3, Damage: "trouble.damaged.games", Merge: packIndex.merge}

// A packIndex says what is in each month's pack, so that none is opened in vain.
type packIndex map[string]packContents

type packContents struct {
	// IDs has each game's, and for a hunt also its MapID.
	IDs game.IDSet `json:"ids"`
	// Finished and Unfinished are when the latest game of each sort was played, or 0 if there is none.
	Finished   int64 `json:"finished,omitempty"`
	Unfinished int64 `json:"unfinished,omitempty"`
}

func (c packContents) latest(finished bool) int64 {
	if finished {
		return c.Finished
	}
	return c.Unfinished
}

func contentsOf(histories map[game.ID]game.History) (c packContents) {
	var ids []game.ID
	for id, h := range histories {
		ids = append(ids, id)
		for _, listed := range h.Listed(id) {
			if listed.Over() {
				c.Finished = max(c.Finished, listed.PlayedAt, 1)
			} else {
				c.Unfinished = max(c.Unfinished, listed.PlayedAt, 1)
			}
			if isAttempt(listed) {
				ids = append(ids, game.MapID(h.Mode, h.Seed))
			}
		}
	}
	c.IDs = game.NewIDSet(ids...)
	return c
}

func (x packIndex) merge(other packIndex) packIndex {
	return merge.Maps(x, other, func(ours, theirs packContents) packContents {
		return packContents{ours.IDs.Union(theirs.IDs), max(ours.Finished, theirs.Finished), max(ours.Unfinished, theirs.Unfinished)}
	})
}

// months lists those that have a game. One that was played on after it was packed may be in several.
func (x packIndex) months(id game.ID) (months []string) {
	for month, contents := range x {
		if contents.IDs.Has(id) {
			months = append(months, month)
		}
	}
	slices.Sort(months)
	return months
}

// after returns the contents once only some games are left. The IDs of hunts stay, so that no map is scored again.
func (c packContents) after(left map[game.ID]game.History, kind game.Kind) packContents {
	now := contentsOf(left)
	if kind == game.TreasureHunt {
		now.IDs = c.IDs
	}
	return now
}
