package session

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

func (s *Session[P]) newGame(setup game.Setup) game.Game {
	if date, _ := setup.Date(); setup.FirstAttempt() {
		if g, found := s.games.Find(game.DailyID(setup.Mode, date)); found {
			if _, sound := s.replay(g); sound {
				return g
			}
		}
		return game.Game{ID: game.DailyID(setup.Mode, date), Setup: setup}
	}
	return game.Game{ID: game.NewID(s.deps.Random), Setup: setup}
}

// Start shows a new game, after any moves that it begins with. A day has only one
// first attempt, which is shown as far as it has got.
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
		s.game.At = s.deps.Now().UnixMilli()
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
		// Another device's attempt decided that day, so this one can only be practice.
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

// OpenLinked shows the game in a link. If that is a saved game, or one move on from it, it goes on with that game.
func (s *Session[P]) OpenLinked(linked game.Game) {
	s.Refresh()
	at := func(moves []int) func(game.Game) bool {
		return func(g game.Game) bool {
			return !g.Practice && g.Vs == linked.Vs && g.SameRules(linked.Setup) && slices.Equal(g.Played(), moves)
		}
	}
	last := len(linked.Moves) - 1
	playedHere := func(g game.Game) bool { return len(g.Moves) > g.From && at(linked.Moves[:last])(g) }
	left := s.game
	switch {
	case linked.FirstAttempt():
		s.Start(linked.Setup)
	case left.SamePosition(linked) && !left.Practice && left.Vs == linked.Vs && left.ToBeat == linked.ToBeat:
	case last > 0 && s.Return(playedHere):
		// A plain link does not say who sent it, so it moves for whoever is on turn.
		_ = s.Play(s.rules.Holder(s.game.Setup, s.position), linked.Moves[last]) // Reading the link checked the move.
	case last >= 0 && s.Return(at(linked.Moves)):
	default:
		linked.ID = game.NewID(s.deps.Random)
		if linked.Over() {
			linked.Scoring = game.Unscored
		}
		s.open(linked, Opened)
	}
	s.offerBack(left)
}

func (s *Session[P]) open(g game.Game, kind EventKind) bool {
	position, sound := s.replay(g)
	if sound {
		left := s.game
		s.keep(g, position)
		// A change of variant, mode or day needs no offer, as the picker leads back.
		s.withdrawOffer()
		if left.Variant == g.Variant && left.Mode == g.Mode && !left.FirstAttempt() {
			s.offerBack(left)
		}
		s.Note(kind, 0)
	}
	return sound
}

// Restored is for after a backup has been merged. A game that has been begun stays on show.
func (s *Session[P]) Restored() {
	s.Refresh()
	if s.game.Begun() {
		s.keep(s.game, s.position)
	} else if !s.Return(game.Game.Begun) {
		s.showLatest()
	}
}
