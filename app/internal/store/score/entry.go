// Package score works out tallies and streaks from the results of games. It knows nothing of how they are stored.
package score

import (
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Category is what one score is kept for: "VARIANT/OPPONENT", "VARIANT/elsewhere:ID", or a mode of Treasure Hunt.
type Category string

// CategoryOf returns the score to which a game adds. Each remote player has scores of their own.
func CategoryOf(g game.Game) Category {
	switch {
	case g.Kind() == game.TreasureHunt:
		return Category(g.Mode)
	case g.Vs == game.Remote:
		return Category(g.Variant + "/" + string(g.Vs) + ":" + string(g.PeerID))
	}
	return Category(g.Variant + "/" + string(g.Vs))
}

// Game undoes CategoryOf: it returns a game of the category, before its first move.
func (c Category) Game() (g game.Game) {
	variant, opponent, isMatch := strings.Cut(string(c), "/")
	if !isMatch {
		g.Mode = treasure.Mode(c)
		return g
	}
	vs, peer, _ := strings.Cut(opponent, ":")
	g.Variant, g.Vs, g.PeerID = variant, game.Opponent(vs), game.ID(peer)
	return g
}

// An Entry is all that scores and streaks need to know of a finished game.
type Entry struct {
	Category Category   `json:"category"`
	Players  [2]game.ID `json:"players,omitzero"`
	game.Summary
}

// Entries are finished games, each under an ID by which every device counts it once.
type Entries map[game.ID]Entry

// Add enters the branches of a game that count. Each ending does, but a map, or a game with a remote player, has only one result.
func (e Entries) Add(id game.ID, h game.History) {
	once := h.Vs == game.Remote || h.FirstAttempt() && id == game.MapID(h.Mode, h.Seed)
	for _, branch := range h.CountedBranches() {
		if !branch.Counts() {
			continue
		}
		entryID := id
		if !once {
			entryID = game.DerivedID("[" + branch.Moves.Join(",") + "]" + string(id))
		}
		e.Raise(entryID, Entry{CategoryOf(game.Game{Setup: h.Setup, Branch: branch}), branch.Players, branch.Summary()})
	}
}

// Raise enters a game, unless it is known to have gone at least as well.
func (e Entries) Raise(id game.ID, entry Entry) {
	if known, found := e[id]; !found || entry.Compare(known.Summary) > 0 {
		e[id] = entry
	}
}
