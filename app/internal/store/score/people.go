package score

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// People are those who have finished a game on this device, or on one whose backup it holds.
// A game names its players by these IDs, so a name can be corrected without touching the game.
type People map[game.ID]Player

// A Player is who an ID stands for.
type Player struct {
	Identity
	// Revision is higher for each change of name.
	Revision int `json:"revision,omitempty"`
}

// An Identity is a name. The Seat tells apart two who have none, or the same one. IDs from several devices may have the same one.
type Identity struct {
	Name string    `json:"name,omitempty"`
	Seat game.Seat `json:"seat,omitempty"`
}

// Identities returns those of the people in the two seats.
func Identities(players game.Players) (who [2]Identity) {
	for seat, person := range players {
		who[seat].Name = person.Shown()
	}
	if who[game.Second].Name == "" || who[game.Second].Is(who[game.First]) {
		who[game.Second].Seat = game.Second
	}
	return who
}

// Is reports whether two identities are one person's. Case makes no difference.
func (i Identity) Is(other Identity) bool { return i.key() == other.key() }

func (i Identity) key() Identity { return Identity{strings.ToLower(i.Name), i.Seat} }

// Find returns an ID that has an identity, or "". It prefers one that has never had another.
func (p People) Find(who Identity) (found game.ID) {
	for id, player := range p {
		if player.Is(who) && (found == "" || cmp.Or(cmp.Compare(player.Revision, p[found].Revision), cmp.Compare(id, found)) < 0) {
			found = id
		}
	}
	return found
}

// Renamed returns the change that gives every ID of one person another identity.
func (p People) Renamed(from, to Identity) People {
	changed := People{}
	for id, player := range p {
		if player.Is(from) && player.Identity != to {
			changed[id] = Player{to, player.Revision + 1}
		}
	}
	return changed
}

// Merge returns the people of both, each by their later name. Where both have changed one as often, p's stands.
func (p People) Merge(other People) People {
	return merge.Maps(p, other, merge.Later(func(a, b Player) int { return cmp.Compare(a.Revision, b.Revision) }))
}

// LooksCorrected reports whether a name looks like another with a typing error mended, or with more or less of it given.
func LooksCorrected(from, to string) bool {
	a, b := []rune(strings.ToLower(from)), []rune(strings.ToLower(to))
	shorter := min(len(a), len(b))
	switch {
	case shorter < 2:
		return false
	case slices.Equal(a[:shorter], b[:shorter]):
		return true
	}
	// One slip in a name of three letters, and two from six letters on.
	return within(a, b, min(max(len(a), len(b))/3, 2))
}

// within reports whether some slips turn a into b. A slip adds, drops or changes a letter, or swaps two.
func within(a, b []rune, slips int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 || slips == 0 {
		return max(len(a), len(b)) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b, slips-1) || within(a, b[1:], slips-1) || within(a[1:], b[1:], slips-1) || swapped && within(a[2:], b[2:], slips-1)
}

// Repair clips the names, and fails if any was too long.
func (p People) Repair() (_ People, err error) {
	for id, player := range p {
		if name := game.ClipName(player.Name); name != player.Name {
			player.Name, err = name, words.Error{Key: "damage.name"}
			p[id] = player
		}
	}
	return p, err
}
