package remote

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
)

// Each message lists the last results that its sender has with this friend, and carries those that the friend's list lacked.

// resultsCompared is how many of their last games two friends keep in step.
const resultsCompared = 10

// noResults is the list of someone who has none. An earlier release sends no list at all.
const noResults = "none"

// gamesWith returns the recent games against a friend, the last played first.
func (s *Session) gamesWith(friend game.ID) []game.Game {
	saves := s.deps.Store
	friend = saves.Friend(friend)
	return saves.Matches.Recent(func(g game.Game) bool { return !table.IsLocal(g) && saves.Friend(g.PeerID) == friend })
}

// results returns the list for a message about g, and the games to go with it.
// The game before always goes, as the friend may open the link in a browser that has seen none.
func (s *Session) results(g game.Game) (has string, results []*link.Message) {
	games, peerHas := s.gamesWith(g.PeerID), g.PeerHas
	for _, other := range games {
		peerHas = cmp.Or(peerHas, other.PeerHas)
	}
	games = slices.DeleteFunc(games, func(other game.Game) bool { return !other.Over() })
	var ids []string
	for _, other := range games[:min(len(games), resultsCompared)] {
		ids = append(ids, other.ResultID())
		lacked := (peerHas != "" || other.ID.Series() == g.ID.Series()) && !strings.Contains(peerHas, other.ResultID())
		if other.ID != g.ID && other.Counts() && (lacked || other.ID == g.ID.Plus(-1)) {
			results = append(results, link.MessageOf(other, game.Person{}))
		}
	}
	return cmp.Or(strings.Join(ids, "."), noResults), results
}

// recognise knows a friend under a new ID by a game that both have finished.
func (s *Session) recognise(m *link.Message) {
	for _, result := range m.Results {
		g, _ := s.deps.Store.Matches.Find(result.Game)
		if g.PeerID != "" && result.Side != g.Side(game.First) && len(result.Moves) > 0 && result.Moves.StartWith(g.Played()) {
			s.deps.Store.Unite(g.PeerID, m.From, s.deps.Now())
		}
	}
}

// hearResults takes in the endings that were missed, and reports whether none is left for the player to vouch for.
// A game that was never seen is taken unasked only if it is within a few rounds of shown, so that no friend can fill the storage.
func (s *Session) hearResults(results []*link.Message, shown game.ID, trusted bool) (all bool) {
	all = true
	series, shownRound := shown.Round()
	for _, m := range slices.Backward(results) {
		g, stored := s.gameOf(m)
		heard, move, comparison := Hear(g, m)
		if move != nil || comparison.CanCatchUp() {
			heard = adopt(heard, m)
		}
		_, round := m.Game.Round()
		near := stored || m.Game.Series() == series && max(round-shownRound, shownRound-round) <= resultsCompared
		switch {
		case table.IsLocal(g), m.From != g.PeerID, comparison == Own, !heard.Over():
		case !trusted && (comparison.CanCatchUp() || !near):
			all = false
		case comparison.CanCatchUp() || !stored:
			s.deps.Store.Matches.Replace(heard, s.deps.Now())
		case !heard.Same(g) || !slices.ContainsFunc(s.gamesWith(m.From), func(recent game.Game) bool { return recent.ID == g.ID }):
			s.deps.Store.Matches.Update(heard, s.deps.Now()) // Only a recent game is listed.
		}
	}
	return all
}
