package match

import (
	"strings"
	"unicode"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ComputerName is what the computer is called, at every level.
const ComputerName = "Computer"

// A Player is whoever has one side.
type Player struct {
	Side     tictactoe.Mark
	Computer bool
	// Person is empty for the computer.
	Person save.Person
	// Name is never blank, and never the same as the other player's.
	Name string
	Wins int
}

// Player returns who plays side.
func (t *Table) Player(side tictactoe.Mark) Player {
	p := Player{Side: side, Computer: t.isComputer(side), Person: t.person(side), Name: t.name(side), Wins: t.Tally().Wins[t.record.Seat(side)]}
	if strings.EqualFold(inked(p.Name), inked(t.name(side.Other()))) {
		p.Name += " (" + Letter(side) + ")"
	}
	return p
}

// inked returns a name without the characters that leave no trace, such as a zero-width space.
func inked(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, name)
}

// Letter returns "X" or "O".
func Letter(side tictactoe.Mark) string { return strings.ToUpper(side.String()) }

// OpponentName returns "Friend", "Easy" and so on.
func OpponentName(vs save.Opponent) string { return strings.ToUpper(string(vs[:1])) + string(vs[1:]) }

// PairingName returns what a score is kept for, such as "Classic vs Easy".
func PairingName(setup save.Setup) string {
	name := setup.Variant
	if v, err := tictactoe.Lookup(name); err == nil {
		name = v.Name()
	}
	return name + " vs " + OpponentName(setup.Vs)
}

// DefaultName returns what a person who gives no name is called.
func DefaultName(side tictactoe.Mark) string { return "Player " + Letter(side) }

func (t *Table) isComputer(side tictactoe.Mark) bool {
	return t.record.Vs != save.Friend && t.record.Seat(side) == save.Second
}

func (t *Table) person(side tictactoe.Mark) save.Person {
	if t.isComputer(side) {
		return save.Person{}
	}
	return t.needs.Store.Players.Get()[t.record.Seat(side)]
}

func (t *Table) name(side tictactoe.Mark) string {
	if t.isComputer(side) {
		return ComputerName
	}
	if name := t.person(side).Shown(); name != "" {
		return name
	}
	return DefaultName(side)
}

// SetPerson gives a name and a character to the person who plays side.
func (t *Table) SetPerson(side tictactoe.Mark, person save.Person) {
	if !t.isComputer(side) {
		person.Name = save.ClipName(person.Name)
		t.needs.Store.Players.Update(func(players *save.Players) { players[t.record.Seat(side)] = person })
	}
}

// Tally returns the score of this pairing.
func (t *Table) Tally() save.Tally { return t.needs.Store.Scores.Get().Tally(t.Setup()) }
