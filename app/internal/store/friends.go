package store

import (
	"cmp"
	"math"
	"math/rand/v2"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

var friendsFormat = kv.Format[friends]{Version: 2, Damage: "trouble.damaged.names", Merge: friends.merge, Repair: friends.repair}

// friends are the people elsewhere, each under the random ID that their messages carry.
type friends struct {
	// Self is the ID that this device's messages carry in a new game.
	Self   game.ID            `json:"self,omitempty"`
	People map[game.ID]friend `json:"people,omitempty"`
	// SameAs leads from an ID to a lesser one of the same friend, who has played in more than one browser.
	SameAs map[game.ID]game.ID `json:"sameAs,omitempty"`
}

type friend struct {
	game.Person
	// Revision is higher for each change of name or character. At is when it came, in milliseconds
	// since 1970, and only decides between devices that have seen as many changes.
	Revision int   `json:"revision,omitempty"`
	At       int64 `json:"at"`
}

// Introduce returns the ID by which new friends know this player, which it makes up the first time.
func (s *Store) Introduce(random *rand.Rand) game.ID {
	s.friends.Add(friends{Self: game.NewID(random)})
	s.Save()
	return s.friends.Get().Self
}

// RemotePlayer returns a friend as they last called themselves.
func (s *Store) RemotePlayer(id game.ID) game.Person {
	return s.friends.Get().People[s.Friend(id)].Person
}

// HasMet reports whether a friend has been heard from before.
func (s *Store) HasMet(id game.ID) bool {
	_, known := s.friends.Get().People[s.Friend(id)]
	return known
}

// Friend returns the one ID that stands for all of a friend's.
func (s *Store) Friend(id game.ID) game.ID {
	for sameAs := s.friends.Get().SameAs; sameAs[id] != "" && sameAs[id] < id; {
		id = sameAs[id]
	}
	return id
}

// Unite notes that two IDs are one friend's, who has one name and one score from then on.
func (s *Store) Unite(known, added game.ID, now time.Time) {
	person := s.RemotePlayer(known)
	if a, b := s.Friend(known), s.Friend(added); a != b {
		s.friends.Add(friends{SameAs: map[game.ID]game.ID{max(a, b): min(a, b)}})
		s.Meet(known, person, now)
		s.Save()
	}
}

// Meet notes what a friend calls themselves. A browser in which they have given no name takes none away.
func (s *Store) Meet(id game.ID, person game.Person, now time.Time) {
	id = s.Friend(id)
	if last, known := s.friends.Get().People[id]; !known || last.Person != person && person != (game.Person{}) {
		s.friends.Add(friends{People: map[game.ID]friend{id: {person, min(last.Revision, math.MaxInt32) + 1, now.UnixMilli()}}})
		s.Save()
	}
}

func (f friends) merge(other friends) friends {
	return friends{cmp.Or(f.Self, other.Self), merge.Maps(f.People, other.People, merge.Later(func(a, b friend) int {
		return cmp.Or(cmp.Compare(a.Revision, b.Revision), cmp.Compare(a.At, b.At), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Character, b.Character))
	})), merge.Maps(f.SameAs, other.SameAs, func(a, b game.ID) game.ID { return min(a, b) })}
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
