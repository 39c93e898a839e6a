package match

import (
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// OpenLink shows the game in a link's fragment. After an error, nothing has changed.
func (s *Session) OpenLink(fragment string) error {
	if m, err := save.ReadMessage(fragment); !errors.Is(err, save.ErrNoMessage) {
		if err != nil {
			return err
		}
		return s.openMessage(m)
	}
	linked, err := save.ReadMatchLink(fragment)
	if err != nil {
		return err
	}
	if last, _ := s.latestOf(linked.Variant); linked.Vs == save.Friend && last.Vs == save.Friend && last.Swapped {
		linked.Swapped = true // A link says nothing of who sits where.
		position, _ := linked.Match()
		linked.Ending = linked.MatchEnding(position)
	}
	s.Session.OpenLink(linked)
	s.chosen = s.Setup()
	return nil
}

// LinkFit returns how the link that was last opened compared with its game, until the game changes.
func (s *Session) LinkFit() save.Fit { return s.linkFit }

// openMessage shows the game that a friend's link is about, with their move if that is the next.
func (s *Session) openMessage(m *save.Message) error {
	games := s.deps.Store.Matches
	s.deps.Store.Sync("") // Word of the series may not have come yet from another tab.
	series, _ := m.Game.Round()
	game, known := games.Find(m.Game)
	if !known {
		game, known = games.Latest(func(game save.Game) bool { first, _ := game.ID.Round(); return first == series })
	}
	switch {
	case !known:
		game = m.NewGame(s.deps.Store.Introduce(s.deps.Random))
	case game.Vs != save.Elsewhere:
		return words.Error{Key: "error.link.part", Args: words.Args{"part": `"game"`}}
	case game.ID != m.Game:
		if _, _, fit := game.Rematch(m.Game).Hear(m); fit > save.Behind {
			s.OpenAside(game)
			s.linkFit = fit
			return nil
		}
		game = game.Rematch(m.Game)
	}
	s.OpenAside(game)
	fit := s.hear(m)
	// A live game's invitation is also the way back into its room, at whichever game has been reached.
	if m.Room != "" && len(m.Moves) < 2 && fit <= save.Behind {
		fit = save.Level
		for next, found := games.Find(m.Game.Plus(1)); found; next, found = games.Find(next.ID.Plus(1)) {
			s.Open(next)
		}
	}
	s.linkFit = fit
	return nil
}
