package session

import (
	"cmp"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// OpenLinked shows the game in a link. If that is a saved game, or one move on from it, it goes on with that game.
func (s *Session[P]) OpenLinked(linked game.Game) {
	s.EndVisit()
	s.Refresh()
	left, last := s.game, len(linked.Moves)-1
	at := func(g game.Game, moves game.Moves) bool {
		return !g.Practice && g.Vs == linked.Vs && g.SameRules(linked.Setup) && slices.Equal(g.Played(), moves)
	}
	oneBefore := func(g game.Game) bool { return len(g.Moves) > g.From && !g.Over() && at(g, linked.Moves[:last]) }
	switch {
	case linked.Kind() == game.TreasureHunt && last < 0:
		own := s.newGame(linked.Setup)
		own.ToBeat = cmp.Or(linked.ToBeat, own.ToBeat)
		s.open(own, Opened)
	case at(left, linked.Moves):
	case last > 0 && s.search(oneBefore):
		// A plain link does not say who sent it, so it moves for whoever is on turn.
		_ = s.Play(s.rules.Holder(s.game.Setup, s.position), linked.Moves[last]) // Reading the link checked the move.
	case last >= 0 && s.search(func(g game.Game) bool { return at(g, linked.Moves) }):
	default:
		s.open(s.adopt(linked), Opened)
	}
	s.offerBack(left)
}

// search is Return for any branch, of older games too.
func (s *Session[P]) search(wanted func(game.Game) bool) bool {
	g, found := s.games.Search(wanted)
	if found {
		s.Open(g)
	}
	return found
}

// adopt gives a linked game an ID. One that came finished is not the player's to score, and nor is a map that they have tried.
func (s *Session[P]) adopt(linked game.Game) game.Game {
	linked.ID = game.NewID(s.deps.Random)
	if linked.Over() {
		linked.Scoring = game.Unscored
	} else if own := s.newGame(linked.Setup); own.Practice || own.Begun() {
		linked.Practice = true
	} else {
		linked.ID = own.ID
	}
	return linked
}
