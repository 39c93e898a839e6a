package session

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
)

func (s *Session[P]) newGame(setup save.Setup) save.Game {
	if date, _ := setup.Date(); setup.FirstAttempt() {
		if game, found := s.games.Find(save.DailyID(setup.Mode, date)); found {
			if _, sound := s.replay(game); sound {
				return game
			}
		}
		return save.Game{ID: save.DailyID(setup.Mode, date), Setup: setup}
	}
	return save.Game{ID: save.NewID(s.deps.Random), Setup: setup}
}

// Start shows a new game, after any moves that it begins with. A day has only one
// first attempt, which is shown as far as it has got.
func (s *Session[P]) Start(setup save.Setup, moves ...int) {
	setup.From = len(moves)
	game := s.newGame(setup)
	if len(moves) > 0 {
		game.Moves = moves
	}
	s.open(game, Started)
}

// ShowUnsaved shows a day's map, as Start does, but stores nothing.
func (s *Session[P]) ShowUnsaved(setup save.Setup) {
	if s.preview(s.newGame(setup)) {
		s.game.At = s.deps.Now().UnixMilli()
		s.Note(Opened, 0)
	}
}

// Return shows the latest of the games that are wanted, and reports whether there is one.
func (s *Session[P]) Return(wanted func(save.Game) bool) bool {
	game, found := s.games.Latest(wanted)
	return found && s.open(s.games.CatchUp(game), Opened)
}

// Open shows one of the saved games.
func (s *Session[P]) Open(game save.Game) {
	game = s.games.CatchUp(game)
	if day, _ := s.games.Find(game.ID); game.FirstAttempt() && day.Over() && !slices.Equal(day.Moves, game.Moves) {
		// Another device's attempt decided that day, so this one can only be practice.
		game.ID, game.Practice, game.Scoring = save.NewID(s.deps.Random), true, save.Unscored
	}
	s.open(game, Opened)
}

// OpenAside is Open for a game that the player did not pick, and so offers the way back.
func (s *Session[P]) OpenAside(game save.Game) {
	left := s.game
	s.Open(game)
	s.offerBack(left)
}

// OpenLinked shows the game in a link. If that is a saved game, or one move on from it, it goes on with that game.
func (s *Session[P]) OpenLinked(linked save.Game) {
	s.Refresh()
	at := func(moves []int) func(save.Game) bool {
		return func(game save.Game) bool {
			return !game.Practice && game.Vs == linked.Vs && sameRules(game, linked) && slices.Equal(game.Played(), moves)
		}
	}
	last := len(linked.Moves) - 1
	playedHere := func(game save.Game) bool { return len(game.Moves) > game.From && at(linked.Moves[:last])(game) }
	left := s.game
	switch {
	case linked.FirstAttempt():
		s.Start(linked.Setup)
	case left.Link() == linked.Link() && !left.Practice && left.Vs == linked.Vs && left.ToBeat == linked.ToBeat:
	case last > 0 && s.Return(playedHere):
		// A plain link does not say who sent it, so it moves for whoever is on turn.
		_ = s.Play(s.rules.Holder(s.game.Setup, s.position), linked.Moves[last]) // Reading the link checked the move.
	case last >= 0 && s.Return(at(linked.Moves)):
	default:
		linked.ID = save.NewID(s.deps.Random)
		if linked.Over() {
			linked.Scoring = save.Unscored
		}
		s.open(linked, Opened)
	}
	s.offerBack(left)
}

func (s *Session[P]) open(game save.Game, kind EventKind) bool {
	position, sound := s.replay(game)
	if sound {
		left := s.game
		s.keep(game, position)
		// A change of variant, mode or day needs no offer, as the picker leads back.
		s.withdrawOffer()
		if left.Variant == game.Variant && left.Mode == game.Mode && !left.FirstAttempt() {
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
	} else if !s.Return(save.Game.Begun) {
		s.showLatest()
	}
}
