package remote

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func (s *Session) message(g game.Game) *link.Message {
	return link.MessageOf(g, s.deps.Store.Players.Get()[game.First])
}

// Send returns the fragment that tells the friend how the game stands. From then on, the moves in it stand.
func (s *Session) Send() string {
	s.Refresh()
	s.Amend(func(branch *game.Branch) { branch.Sent = len(branch.Played()) })
	return s.message(s.Game()).Link()
}

// Unsent reports whether the last move was made here, and has not been handed over in a link.
func (s *Session) Unsent() bool {
	return s.Position().Ply() > s.Game().Sent && s.Position().Turn() != s.Game().Side(game.First)
}

// OpenLink shows the game that a friend's link is about, with their move if that is the next. After an
// error, nothing has changed. The error is link.ErrNoMessage if the fragment is of another kind.
func (s *Session) OpenLink(fragment string) error {
	m, err := link.ReadMessage(fragment)
	if err != nil {
		return err
	}
	games := s.deps.Store.Matches
	s.deps.Store.Sync("") // Another tab may have stored a game of this series just now.
	g, known := games.Find(m.Game)
	if !known {
		g, known = games.Series(m.Game.Series())
	}
	switch {
	case !known:
		g = m.NewGame(s.deps.Store.Introduce(s.deps.Random))
	case table.IsLocal(g):
		return words.Error{Key: "error.link.part", Args: words.Args{"part": `"game"`}}
	case g.ID != m.Game:
		if _, _, comparison := Hear(g.Rematch(m.Game), m); comparison.Refused() {
			s.OpenAside(g)
			s.linkComparison = comparison
			return nil
		}
		g = g.Rematch(m.Game)
	}
	s.OpenAside(g)
	comparison := s.receive(m)
	// A live game's invitation is also the way back into its room, at whichever game has been reached.
	if m.Room != "" && len(m.Moves) < 2 && !comparison.Refused() {
		comparison = InSync
		for next, found := games.Find(m.Game.Plus(1)); found; next, found = games.Find(next.ID.Plus(1)) {
			s.Open(next)
		}
	}
	s.linkComparison = comparison
	return nil
}

// LinkComparison returns how the link that was last opened compared with its game, until the game changes.
func (s *Session) LinkComparison() Comparison { return s.linkComparison }
