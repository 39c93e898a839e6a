package save

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var friendsFormat = format[friends]{version: 2, damage: "trouble.damaged.names", merge: friends.merge}

// friends are the people elsewhere, each under the random ID that their messages carry.
type friends struct {
	// Self is the ID that this device's messages carry in a new game.
	Self   ID            `json:"self,omitempty"`
	People map[ID]friend `json:"people,omitempty"`
}

type friend struct {
	Person
	// At is when the name or the character last changed, in milliseconds since 1970.
	At int64 `json:"at"`
}

// Introduce returns the ID by which new friends know this player, which it makes up the first time.
func (s *Store) Introduce(random *rand.Rand) ID {
	s.friends.add(friends{Self: NewID(random)})
	s.save()
	return s.friends.Get().Self
}

// Friend returns a friend as they last called themselves.
func (s *Store) Friend(id ID) Person { return s.friends.Get().People[id].Person }

// Meet notes what a friend calls themselves.
func (s *Store) Meet(id ID, person Person, now time.Time) {
	if last, known := s.friends.Get().People[id]; !known || last.Person != person {
		s.friends.add(friends{People: map[ID]friend{id: {person, max(now.UnixMilli(), last.At+1)}}})
		s.save()
	}
}

// Pairing returns the setup that stands for a game's score. A friend elsewhere has scores of their own.
func (g Game) Pairing() Setup {
	if g.Vs == Elsewhere {
		return Setup{Variant: g.Variant, Vs: Elsewhere + ":" + Opponent(g.With)}
	}
	return Setup{Variant: g.Variant, Vs: g.Vs, Mode: g.Mode}
}

// Friend returns the friend elsewhere who is the opponent of a Pairing.
func (vs Opponent) Friend() (ID, bool) {
	id, found := strings.CutPrefix(string(vs), string(Elsewhere)+":")
	return ID(id), found
}

// Pairings lists a setup for each score that Tic-tac-toe keeps.
func (s *Store) Pairings() []Setup {
	var setups []Setup
	for _, v := range tictactoe.Variants() {
		for _, vs := range Opponents() {
			setups = append(setups, Setup{Variant: v.ID(), Vs: vs})
		}
		for _, id := range sortedKeys(s.friends.Get().People) {
			setups = append(setups, Game{Setup: Setup{Variant: v.ID(), Vs: Elsewhere}, Line: Line{Exchange: Exchange{With: id}}}.Pairing())
		}
	}
	return setups
}

func (f friends) merge(other friends) friends {
	merged := friends{cmp.Or(f.Self, other.Self), map[ID]friend{}}
	maps.Copy(merged.People, f.People)
	for id, theirs := range other.People {
		ours, found := merged.People[id]
		if !found || cmp.Or(cmp.Compare(theirs.At, ours.At), cmp.Compare(theirs.Name, ours.Name), cmp.Compare(theirs.Character, ours.Character)) > 0 {
			merged.People[id] = theirs
		}
	}
	return merged
}

func (f friends) repair() (_ friends, err error) {
	if f.Self != "" && !isWord(string(f.Self)) {
		f.Self, err = "", words.Error{Key: "damage.syntax"}
	}
	for id, person := range f.People {
		if name := ClipName(person.Name); name != person.Name {
			person.Name, err = name, words.Error{Key: "damage.name"}
			f.People[id] = person
		}
	}
	return f, err
}
