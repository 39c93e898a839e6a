package store

import (
	"fmt"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

var (
	playersFormat = kv.Format[game.Players]{Version: 1, Damage: "trouble.damaged.names", Repair: game.Players.Repair}
	peopleFormat  = kv.Format[score.People]{Version: 3, Damage: "trouble.damaged.names", Merge: score.People.Merge, Repair: score.People.Repair}
	seatedFormat  = kv.Format[[2]game.ID]{Version: 3, Damage: "trouble.damaged.names"}
)

// A NameChange is a name that nobody has played under, in the seat of someone who has.
// Nothing is settled until a game ends, so whatever is typed on the way does no harm.
type NameChange struct {
	Seat     game.Seat
	From, To score.Identity
	// Corrected is set if it is taken for the same person, who keeps their wins.
	Corrected bool
}

// NameChanges returns those that are not yet settled.
func (s *Store) NameChanges() (changes []NameChange) {
	who, people := score.Identities(s.Players.Get()), s.people.Get()
	for seat, id := range s.seated.Get() {
		last, played := people[id]
		if to := who[seat]; played && to.Name != "" && people.Find(to) == "" && !last.Is(who[1-seat]) {
			changes = append(changes, NameChange{game.Seat(seat), last.Identity, to, last.Name == "" || score.LooksCorrected(last.Name, to.Name)})
		}
	}
	return changes
}

// corrections returns the people whose names are being corrected, as they will be once that is settled.
func (s *Store) corrections() (renamed score.People) {
	for _, who := range score.Identities(s.Players.Get()) {
		renamed = renamed.Merge(s.people.Get().Renamed(who, who)) // Its case may have changed.
	}
	for _, change := range s.NameChanges() {
		if change.Corrected {
			renamed = renamed.Merge(s.people.Get().Renamed(change.From, change.To))
		}
	}
	return renamed
}

// Settle says whether the new name in a seat is the same person's, who then keeps their wins, or someone else's.
func (s *Store) Settle(seat game.Seat, samePerson bool) {
	s.reloadPeople()
	for _, change := range s.NameChanges() {
		switch {
		case change.Seat != seat:
		case samePerson:
			s.people.Add(s.people.Get().Renamed(change.From, change.To))
		default:
			seated := s.seated.Get()
			seated[seat] = ""
			s.seated.Set(seated)
		}
	}
	s.Save()
}

func (s *Store) reloadPeople() {
	s.Players.Reload()
	s.people.Reload()
	s.seated.Reload()
}

// Identify returns the IDs of the people in the seats that play against vs, and settles their names, for the next
// save. Someone new gets an ID that is worked out from unique, which no other device may give.
func (s *Store) Identify(vs game.Opponent, unique string) (ids [2]game.ID) {
	s.reloadPeople()
	s.people.Add(s.corrections())
	seated := s.seated.Get()
	for seat, who := range score.Identities(s.Players.Get()) {
		if vs == game.Remote || vs != game.SameDevice && seat == int(game.Second) {
			break
		}
		// Another device may have given a renamed ID to someone else, so new games go to one that has only had this name.
		if ids[seat] = s.people.Get().Find(who); ids[seat] == "" || s.people.Get()[ids[seat]].Revision > 0 {
			ids[seat] = game.DerivedID(fmt.Sprint(unique, seat, who.Name))
			s.people.Add(score.People{ids[seat]: {Identity: who}})
		}
		seated[seat] = ids[seat]
	}
	s.seated.Set(seated)
	s.people.SaveFirst() // On a full storage, the game may have been waiting since before its end.
	return ids
}

// PlayerName returns what someone who played a finished game is called, or "" if they gave no name.
func (s *Store) PlayerName(id game.ID) string { return s.people.Get().Merge(s.corrections())[id].Name }

// mergePeople takes in those of a backup. A seat that has nobody here goes to the backup's person, unless they have the other.
func (s *Store) mergePeople(other *Store) (newNames []string) {
	players, ours := s.Players.Get(), s.Players.Get()
	for seat, person := range other.Players.Get() {
		if seatedBeside := person.Shown() != "" && strings.EqualFold(person.Shown(), players[1-seat].Shown()); players[seat] == (game.Person{}) && !seatedBeside {
			players[seat] = person
		}
	}
	s.people.Add(s.corrections()) // Before the seats change, so that a name from the backup takes nobody's wins.
	s.Players.Adopt(other.Players.Entry)

	before, seated := s.people.Get(), s.seated.Get()
	s.people.Add(other.people.Get().Merge(other.corrections()))
	for seat, who := range score.Identities(players) {
		after := s.people.Get()
		switch id, nameless := before.Find(who), after.Find(score.Identities(game.Players{})[seat]); {
		case id != "" && !after[id].Is(who) && (after.Find(who) == "" || score.LooksCorrected(who.Name, after[id].Name)):
			// The name has been corrected on the other device.
			s.people.Add(after.Renamed(who, after[id].Identity))
			players[seat].Name = after[id].Name
		case after.Find(who) != "":
			seated[seat] = after.Find(who)
		case players[seat] != ours[seat]:
			seated[seat] = ""
		case seated[seat] == "":
			seated[seat] = nameless
		}
		if name := players[seat].Shown(); name != ours[seat].Shown() {
			newNames = append(newNames, name)
		}
	}
	s.Players.Set(players)
	s.seated.Set(seated)
	return newNames
}
