package match

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Player is whoever has one side.
type Player struct {
	Side   tictactoe.Mark
	Holder session.Holder
	// Person is empty for the computer.
	Person save.Person
	Wins   int
}

// Player returns who plays side.
func (s *Session) Player(side tictactoe.Mark) Player {
	seat := s.Game().Seat(side)
	p := Player{Side: side, Holder: holder(s.Game().Setup, side), Wins: s.Tally().Wins[seat]}
	switch p.Holder {
	case session.Here:
		p.Person = s.deps.Store.Players.Get()[seat]
	case session.Elsewhere:
		p.Person = s.deps.Store.Friend(s.Game().With)
	}
	return p
}

func holder(setup save.Setup, side tictactoe.Mark) session.Holder {
	switch seat := setup.Seat(side); {
	case setup.Computer(seat):
		return session.Computer
	case setup.Vs == save.Elsewhere && seat == save.Second:
		return session.Elsewhere
	}
	return session.Here
}

func (s *Session) isComputer(side tictactoe.Mark) bool {
	return holder(s.Game().Setup, side) == session.Computer
}

// SetName names the person who plays side.
func (s *Session) SetName(side tictactoe.Mark, typed string) {
	s.updatePerson(side, func(person *save.Person) { person.Name = save.ClipName(typed) })
}

// SetCharacter gives the person who plays side a character, or none. nameOf returns a
// character's own name, which they go by unless they have typed one.
func (s *Session) SetCharacter(side tictactoe.Mark, character string, nameOf func(character string) string) {
	s.updatePerson(side, func(person *save.Person) {
		if person.Shown() == "" || person.Name == nameOf(person.Character) {
			person.Name = nameOf(character)
		}
		person.Character = character
	})
}

func (s *Session) updatePerson(side tictactoe.Mark, change func(*save.Person)) {
	if holder(s.Game().Setup, side) == session.Here {
		s.deps.Store.Players.Update(func(players *save.Players) { change(&players[s.Game().Seat(side)]) })
		s.followLive()
	}
}

// Tally returns the score of this pairing.
func (s *Session) Tally() save.Tally { return s.deps.Store.Tally(s.Game().Pairing().Category()) }
