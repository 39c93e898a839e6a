package save

import "slices"

const maxAside = 20

// A shelved game is a Match or a Hunt.
type shelved[G any] interface {
	Link() string
	// twin returns the same game under another identity.
	twin() G
	identity() uint32
	// kind is the variant or mode; a shelf has one game of each in play.
	kind() string
	// unfinished reports whether the game is begun and not over, or why it cannot be replayed.
	unfinished() (bool, error)
}

// A Shelf keeps the games of one of the two pages. An unfinished game leaves
// it only by Drop or Withdraw, or from the bottom of a full Aside.
type Shelf[G shelved[G]] struct {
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

// Stored returns a game as the shelf has it, which another tab may have played on.
func (s Shelf[G]) Stored(game G) (stored G, found bool) {
	stored, found = s.Latest(game.kind())
	return stored, found && game.identity() != 0 && same(stored, game)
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

func same[G shelved[G]](a, b G) bool { return a.identity() == b.identity() && a.kind() == b.kind() }

func without[G shelved[G]](games []G, game G) []G {
	return slices.DeleteFunc(slices.Clone(games), func(g G) bool { return same(g, game) })
}

// replace takes another shelf's games, setting aside those of its own that would be lost.
func (s *Shelf[G]) replace(other Shelf[G]) {
	own, incoming := slices.Concat(s.Games, s.Aside), slices.Concat(other.Games, other.Aside)
	*s = other
	for _, game := range slices.Backward(own) {
		switch i := slices.IndexFunc(incoming, func(g G) bool { return same(g, game) }); {
		case i < 0:
			s.SetAside(game)
		case incoming[i].Link() != game.Link():
			s.SetAside(game.twin()) // It has been played on since the other shelf was saved.
		}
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
