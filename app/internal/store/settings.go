package store

import (
	"encoding/json"

	"github.com/ninesquares/ninesquares/app/internal/store/kv"
)

var settingsFormat = kv.Format[Settings]{Version: 1, Damage: "trouble.damaged.settings"}

// Settings are the player's preferences. A field that is zero has not been chosen, so the zero value is a newcomer's.
type Settings struct {
	Theme Theme `json:"theme,omitempty"`
	// Language is a tag such as "es", or BrowsersLanguage. The loader reads it too.
	Language string `json:"language,omitempty"`
	// Numbers shows each square's index.
	Numbers Switch `json:"numbers,omitzero"`
	// MoveNumbers shows on each mark when it was played, on the boards with lines of five.
	MoveNumbers Switch `json:"moveNumbers,omitzero"`
	// Clock shows the time during a Clue Hunt.
	Clock Switch `json:"clock,omitzero"`
	// Outcomes shows what comes of each square, on the solved variants.
	Outcomes  Switch `json:"outcomes,omitzero"`
	Sound     Switch `json:"sound,omitzero"`
	Vibration Switch `json:"vibration,omitzero"`
	// NoLetters switches off the shortcuts that are a single letter.
	NoLetters Switch `json:"noLetters,omitzero"`
	// SecondTap asks a finger for a second tap on a board with small squares.
	SecondTap Switch `json:"secondTap,omitzero"`
	// NoReactions mutes those of a friend in a live game.
	NoReactions Switch `json:"noReactions,omitzero"`
	// PuzzleLength is the number of moves to win in, or 0 to let puzzles grow.
	PuzzleLength int `json:"puzzleLength,omitempty"`
	// NameAsked is set once an invitation has asked the player for their name.
	NameAsked bool `json:"nameAsked,omitempty"`
	// Lessons is behind TourDone.
	Lessons uint8 `json:"lessons,omitempty"`
}

// BrowsersLanguage is the Language of a player who has chosen to follow the browser.
const BrowsersLanguage = "auto"

// A Switch is off until it is chosen. Off by choice is stored too, so that a restore leaves it so.
type Switch struct {
	On     bool
	chosen bool
}

// Toggle switches it over.
func (s *Switch) Toggle() { *s = Switch{!s.On, true} }

// MarshalJSON writes true or false.
func (s Switch) MarshalJSON() ([]byte, error) { return json.Marshal(s.On) }

// UnmarshalJSON reads a choice.
func (s *Switch) UnmarshalJSON(text []byte) error {
	s.chosen = true
	return json.Unmarshal(text, &s.On)
}

// Theme is a colour scheme. The loader reads it too, to set it before the first paint.
type Theme string

// The themes.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Known returns the theme, or the system's if none is chosen or it is a later release's.
func (t Theme) Known() Theme {
	if t != LightTheme && t != DarkTheme {
		return SystemTheme
	}
	return t
}

// allLessons is the Lessons of a player who has finished. The first release counted three notes in it, and only the third told of bombs.
const allLessons = 3

// TourDone reports whether the player needs no offer of Clue Hunt's guided map.
func (s Settings) TourDone() bool { return s.Lessons >= allLessons }

// FinishTour makes TourDone true.
func (s *Settings) FinishTour() { s.Lessons = max(s.Lessons, allLessons) }

// fill takes from other whatever has not been chosen here.
func (s Settings) fill(other Settings) Settings {
	s.Lessons = max(s.Lessons, other.Lessons)
	_ = json.Unmarshal(kv.JSON(s), &other) // Only what has been chosen is written, so only that is replaced.
	return other
}
