package store

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var friendsFormat = kv.Format[friends]{Version: 2, Damage: "trouble.damaged.names", Merge: friends.merge, Repair: friends.repair}

// friends are the people elsewhere, each under the random ID that their messages carry.
type friends struct {
	// Self is the ID that this device's messages carry in a new game.
	Self   game.ID            `json:"self,omitempty"`
	People map[game.ID]friend `json:"people,omitempty"`
}

type friend struct {
	game.Person
	// At is when the name or the character last changed, in milliseconds since 1970.
	At int64 `json:"at"`
}

// Introduce returns the ID by which new friends know this player, which it makes up the first time.
func (s *Store) Introduce(random *rand.Rand) game.ID {
	s.friends.Add(friends{Self: game.NewID(random)})
	s.Save()
	return s.friends.Get().Self
}

// RemotePlayer returns a friend as they last called themselves.
func (s *Store) RemotePlayer(id game.ID) game.Person { return s.friends.Get().People[id].Person }

// Meet notes what a friend calls themselves.
func (s *Store) Meet(id game.ID, person game.Person, now time.Time) {
	if last, known := s.friends.Get().People[id]; !known || last.Person != person {
		s.friends.Add(friends{People: map[game.ID]friend{id: {person, max(now.UnixMilli(), last.At+1)}}})
		s.Save()
	}
}

// Pairings lists a setup for each score that Tic-tac-toe keeps.
func (s *Store) Pairings() []game.Setup {
	var setups []game.Setup
	for _, v := range tictactoe.Variants() {
		for _, vs := range game.Opponents() {
			setups = append(setups, game.Setup{Variant: v.ID(), Vs: vs})
		}
		for _, id := range slices.Sorted(maps.Keys(s.friends.Get().People)) {
			setups = append(setups, game.Game{Setup: game.Setup{Variant: v.ID(), Vs: game.Remote}, Branch: game.Branch{RemoteState: game.RemoteState{PeerID: id}}}.Pairing())
		}
	}
	return setups
}

func (f friends) merge(other friends) friends {
	merged := friends{cmp.Or(f.Self, other.Self), map[game.ID]friend{}}
	maps.Copy(merged.People, f.People)
	if len(other.People) == 0 {
		merged.People = f.People
	}
	for id, theirs := range other.People {
		ours, found := merged.People[id]
		if !found || cmp.Or(cmp.Compare(theirs.At, ours.At), cmp.Compare(theirs.Name, ours.Name), cmp.Compare(theirs.Character, ours.Character)) > 0 {
			merged.People[id] = theirs
		}
	}
	return merged
}

func (f friends) repair() (_ friends, err error) {
	if f.Self != "" && !game.IsWord(string(f.Self)) {
		f.Self, err = "", words.Error{Key: "damage.syntax"}
	}
	for id, person := range f.People {
		if name := game.ClipName(person.Name); name != person.Name {
			person.Name, err = name, words.Error{Key: "damage.name"}
			f.People[id] = person
		}
	}
	return f, err
}
