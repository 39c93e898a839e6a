package session

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// newGame returns a game before its first move. A map has only one first attempt, so that comes as far as it has got.
func (s *Session[P]) newGame(setup game.Setup) game.Game {
	if setup.FirstAttempt() {
		switch attempt, found, played := s.games.Attempt(setup.Mode, setup.Seed); {
		case found:
			if _, sound := s.replay(attempt); sound {
				return attempt
			}
			fallthrough
		case !played:
			return s.games.CatchUp(game.Game{ID: game.MapID(setup.Mode, setup.Seed), Setup: setup})
		}
		setup.Practice = true // It has been freed, and only its result is left.
	}
	return game.Game{ID: game.NewID(s.deps.Random), Setup: setup}
}

// Start shows a new game, after any moves that it begins with. A map that has been begun is shown as far as it has got.
func (s *Session[P]) Start(setup game.Setup, moves ...int) {
	setup.From = len(moves)
	g := s.newGame(setup)
	if len(moves) > 0 {
		g.Moves = moves
	}
	s.open(g, Started)
}

// ShowUnsaved shows a day's map, as Start does, but stores nothing.
func (s *Session[P]) ShowUnsaved(setup game.Setup) {
	if s.preview(s.newGame(setup)) {
		s.game.Opened.On = s.deps.Today()
		s.Note(Opened, 0)
	}
}

// Return shows the latest of the games that are wanted, and reports whether there is one.
func (s *Session[P]) Return(wanted func(game.Game) bool) bool {
	g, found := s.games.Latest(wanted)
	return found && s.open(s.games.CatchUp(g), Opened)
}

// Open shows one of the saved games.
func (s *Session[P]) Open(g game.Game) {
	g = s.games.CatchUp(g)
	if day, _ := s.games.Find(g.ID); g.FirstAttempt() && day.Over() && !slices.Equal(day.Moves, g.Moves) {
		// Another device's attempt decided that map, so this one can only be practice.
		g.ID, g.Practice, g.Scoring = game.NewID(s.deps.Random), true, game.Unscored
	}
	s.open(g, Opened)
}

// OpenAside is Open for a game that the player did not pick, and so offers the way back.
func (s *Session[P]) OpenAside(g game.Game) {
	left := s.game
	s.Open(g)
	s.offerBack(left)
}

// Preview shows a game that the player has yet to take up. It stores nothing.
func (s *Session[P]) Preview(g game.Game) {
	if s.preview(g) {
		s.Note(Opened, 0)
	}
}

// Replace shows a game in place of all that is stored under its ID.
func (s *Session[P]) Replace(g game.Game) {
	s.games.Replace(g, s.deps.Now())
	s.OpenAside(g)
}

func (s *Session[P]) open(g game.Game, kind EventKind) bool {
	position, sound := s.replay(g)
	if sound {
		left := s.game
		s.keep(g, position)
		// A change of variant, mode or day needs no offer, as the picker leads back.
		s.withdrawOffer()
		if left.Variant == g.Variant && left.Mode == g.Mode && !left.Daily() {
			s.offerBack(left)
		}
		s.Note(kind, 0)
	}
	return sound
}

// Restored is for after a backup has been merged. A game that has been begun stays on show.
func (s *Session[P]) Restored() {
	s.EndVisit()
	s.Refresh()
	if s.game.Begun() {
		s.keep(s.game, s.position)
	} else if !s.Return(game.Game.Begun) {
		s.showLatest()
	}
}
