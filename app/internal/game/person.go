package game

import (
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Seat is one of the two places at the board. It stays with its person
// when they change side; the computer takes the second.
type Seat int

// The seats.
const (
	First Seat = iota
	Second
)

// Players holds the person in each Seat.
type Players [2]Person

// A Person is someone who plays on this device. Both fields may be empty.
type Person struct {
	Name string `json:"name,omitempty"`
	// Character is the ID of their drawing.
	Character string `json:"character,omitempty"`
}

const (
	maxNameLength = 20
	// No real character is longer; a tower of accents is.
	maxCharacterBytes = 64
)

// ClipName returns the first 20 characters of typed, as a reader counts them,
// without control characters or anything that would reorder the text around it.
func ClipName(typed string) string {
	typed = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069':
			return -1
		}
		return r
	}, typed)
	var name strings.Builder
	characters := graphemes.FromString(strings.TrimLeft(typed, " "))
	for n := 0; n < maxNameLength && characters.Next() && len(characters.Value()) <= maxCharacterBytes; n++ {
		name.WriteString(characters.Value())
	}
	return name.String()
}

// Shown returns the name as it reads on screen, or "" if nothing in it can be seen.
func (p Person) Shown() string {
	visible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.IsMark(r) }
	if !strings.ContainsFunc(p.Name, visible) {
		return ""
	}
	return strings.Join(strings.Fields(p.Name), " ")
}

// Repair clips the names, and fails if any was too long.
func (p Players) Repair() (Players, error) {
	var err error
	for seat, person := range p {
		p[seat].Name = ClipName(person.Name)
		if p[seat].Name != person.Name {
			err = words.Error{Key: "damage.name"}
		}
	}
	return p, err
}
