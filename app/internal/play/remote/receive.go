package remote

import (
	"cmp"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// gameOf returns the game that a message is about, and whether it is stored so. One that is not has no moves.
func (s *Session) gameOf(m *link.Message) (g game.Game, stored bool) {
	games := s.deps.Store.Matches
	g, stored = games.Find(m.Game)
	known := stored
	if !known {
		g, known = games.Series(m.Game.Series())
	}
	switch {
	case !known:
		return m.NewGame(s.selfFor(m)), false
	case table.IsLocal(g):
		return g, stored
	case !stored || m.Variant != g.Variant && g.Side(game.First) == tictactoe.O && len(g.Moves) == 0 && !g.Over():
		looking := g.Looking
		g, stored = g.Rematch(m.Game), false
		g.Variant, g.Looking = m.Variant, looking
	}
	return s.withSender(g, m), stored
}

// receive takes a message into the game on show, as far as it can without asking the player.
func (s *Session) receive(m *link.Message) Comparison {
	s.Refresh()
	before := s.Game()
	heard, move, comparison := Hear(s.withSender(before, m), m)
	if comparison.Refused() {
		return comparison
	}
	if comparison == Behind && heard.Ending != before.Ending {
		comparison = InSync // It crossed with a move from here, and still had news.
	}
	if m.From == heard.PeerID && comparison != Behind {
		s.deps.Store.Meet(m.From, m.Person, s.deps.Now())
		heard.PeerHas = cmp.Or(m.Has, heard.PeerHas)
	}
	if !heard.Same(before) && s.Amend(func(branch *game.Branch) { *branch = heard.Branch }) && heard.TakeBacks > before.TakeBacks {
		s.Note(session.Undone, 0)
	}
	for _, square := range move {
		// The move is legal, so this fails only if another tab has played it first.
		_ = s.PlayWith(session.Remote, square, func(branch *game.Branch) { branch.Asked = asked(*branch, m) })
	}
	if standing(before).Number > 0 && standing(heard).Number == 0 && heard.TakeBacks == before.TakeBacks && s.Game().Over() == before.Over() {
		s.declined = true
	}
	if offer := standing(heard).Rematch; offer != "" && offer == heard.Asked.Rematch {
		s.openRematch(offer)
	}
	return comparison
}
