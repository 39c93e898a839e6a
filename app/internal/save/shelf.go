package save

import "slices"

const maxAside = 20

// A shelved game is a Match or a Hunt.
type shelved interface {
	identity() uint32
	// kind is the variant or mode; a shelf has one game of each in play.
	kind() string
	// unfinished reports whether the game is begun and not over, or why it cannot be replayed.
	unfinished() (bool, error)
}

// A Shelf keeps the games of one of the two pages. An unfinished game leaves
// it only by Drop, or from the bottom of a full Aside.
type Shelf[G shelved] struct {
	// Games holds the latest game of each kind, the most recently played first.
	Games []G `json:"games,omitempty"`
	// Aside holds unfinished games that another has displaced, the most recent first.
	Aside []G `json:"aside,omitempty"`
}

// Latest returns the game in play of a variant or mode.
func (s Shelf[G]) Latest(kind string) (game G, found bool) {
	for _, g := range s.Games {
		if g.kind() == kind {
			return g, true
		}
	}
	return game, false
}

// Put makes game the most recent, and sets aside any other that it displaces.
func (s *Shelf[G]) Put(game G) {
	s.Drop(game)
	if displaced, found := s.Latest(game.kind()); found {
		s.SetAside(displaced)
	}
	others := slices.DeleteFunc(s.Games, func(g G) bool { return g.kind() == game.kind() })
	s.Games = append([]G{game}, others...)
}

// SetAside offers a game for bringing back, if it is unfinished.
func (s *Shelf[G]) SetAside(game G) {
	if unfinished, _ := game.unfinished(); unfinished {
		s.Aside = append([]G{game}, without(s.Aside, game)...)
		s.Aside = s.Aside[:min(len(s.Aside), maxAside)]
	}
}

// Offer returns the game that was set aside last, other than the one on show.
func (s Shelf[G]) Offer(onShow G) (game G, found bool) {
	if others := without(s.Aside, onShow); len(others) > 0 {
		return others[0], true
	}
	return game, false
}

// Withdraw stops offering a game that was set aside.
func (s *Shelf[G]) Withdraw(game G) { s.Aside = without(s.Aside, game) }

// Drop forgets a game.
func (s *Shelf[G]) Drop(game G) {
	s.Games = without(s.Games, game)
	s.Withdraw(game)
}

func without[G shelved](games []G, game G) []G {
	return slices.DeleteFunc(slices.Clone(games), func(g G) bool {
		return g.identity() == game.identity() && g.kind() == game.kind()
	})
}

// replace takes another shelf's games, setting aside those of its own that would be lost.
func (s *Shelf[G]) replace(other Shelf[G]) {
	lost := slices.Concat(s.Games, s.Aside)
	for _, game := range slices.Concat(other.Games, other.Aside) {
		lost = without(lost, game)
	}
	*s = other
	for _, game := range slices.Backward(lost) {
		s.SetAside(game)
	}
}

func (s Shelf[G]) mend() (Shelf[G], error) {
	var failure error
	damaged := func(game G) bool {
		_, err := game.unfinished()
		if err != nil {
			failure = err
		}
		return err != nil
	}
	s.Games = slices.DeleteFunc(s.Games, damaged)
	s.Aside = slices.DeleteFunc(s.Aside, damaged)
	return s, failure
}
