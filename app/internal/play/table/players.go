package table

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Player is whoever has one side.
type Player struct {
	Side   tictactoe.Mark
	Holder session.Holder
	// Person is empty for the computer.
	Person game.Person
}

// Player returns who plays side.
func (t *Table) Player(side tictactoe.Mark) Player {
	p := Player{Side: side, Holder: t.Holder(side)}
	switch p.Holder {
	case session.Here:
		p.Person = t.Seated(t.Game().Seat(side))
	case session.Remote:
		p.Person = t.deps.Store.RemotePlayer(t.Game().PeerID)
	}
	return p
}

// Seated returns the person who has a seat at this device.
func (t *Table) Seated(seat game.Seat) game.Person { return t.deps.Store.Players.Get()[seat] }

// Holder returns whether side is played by a person here, the computer or a friend elsewhere.
func (t *Table) Holder(side tictactoe.Mark) session.Holder { return holder(t.Game().Setup, side) }

func holder(setup game.Setup, side tictactoe.Mark) session.Holder {
	switch seat := setup.Seat(side); {
	case setup.Computer(seat):
		return session.Computer
	case setup.Vs == game.Remote && seat == game.Second:
		return session.Remote
	}
	return session.Here
}

// IsLocal reports whether both players of a game are at this device.
func IsLocal(g game.Game) bool { return g.Vs != game.Remote }

// LocalSetup returns the variant, the opponent and the sides for a new game on this device, after the one on show.
func (t *Table) LocalSetup() game.Setup {
	if !IsLocal(t.Game()) {
		return game.Setup{Variant: t.Game().Variant, Vs: game.SameDevice}
	}
	return t.Game().Plain()
}

// SetName names the person who plays side.
func (t *Table) SetName(side tictactoe.Mark, typed string) {
	t.updatePerson(side, func(person *game.Person) { person.Name = game.ClipName(typed) })
}

// SetCharacter gives the person who plays side a character, or none. nameOf returns a
// character's own name, which they go by unless they have typed one.
func (t *Table) SetCharacter(side tictactoe.Mark, character string, nameOf func(character string) string) {
	person := t.Player(side).Person
	unnamed := person.Shown() == "" || person.Name == nameOf(person.Character)
	if unnamed {
		person.Name = nameOf(character)
	}
	person.Character = character
	t.updatePerson(side, func(p *game.Person) { *p = person })
	if unnamed && person.Shown() != "" {
		t.deps.Store.Settle(t.Game().Seat(side), true) // Another character is still the same person.
	}
}

func (t *Table) updatePerson(side tictactoe.Mark, change func(*game.Person)) {
	if t.Holder(side) != session.Here {
		return
	}
	t.deps.Store.Players.Update(func(players *game.Players) { change(&players[t.Game().Seat(side)]) })
	if t.OnPersonChange != nil {
		t.OnPersonChange()
	}
}

// Tally returns the score to which the game adds, for the people who are playing.
func (t *Table) Tally() score.Tally { return t.deps.Store.Score(t.Game()) }

// NameChange returns a new name at the board that may be another person's or a correction, until that is settled.
func (t *Table) NameChange() (store.NameChange, bool) {
	for _, change := range t.deps.Store.NameChanges() {
		if change.From.Name != "" && t.Holder(t.Game().Side(change.Seat)) == session.Here {
			return change, true
		}
	}
	return store.NameChange{}, false
}

// Overrule settles a NameChange the other way from how it was taken.
func (t *Table) Overrule() {
	if change, found := t.NameChange(); found {
		t.deps.Store.Settle(change.Seat, !change.Corrected)
	}
}

// Wins returns how many games of this pairing the player of side has won.
func (t *Table) Wins(side tictactoe.Mark) int { return t.Tally().Wins[t.Game().Seat(side)] }
