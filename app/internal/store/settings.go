package store

import (
	"encoding/json"

	"github.com/ninesquares/ninesquares/app/internal/store/kv"
)

var settingsFormat = kv.Format[Settings]{Version: 1, Damage: "trouble.damaged.settings"}

// Settings are the player's preferences. The zero value is a newcomer's.
type Settings struct {
	Theme Theme `json:"theme,omitempty"`
	// Language is a tag such as "es", or "" to follow the browser. The loader reads it too.
	Language string `json:"language,omitempty"`
	// Numbers shows each square's index.
	Numbers bool `json:"numbers,omitempty"`
	// Outcomes shows what comes of each square, on the solved variants.
	Outcomes  bool `json:"outcomes,omitempty"`
	Sound     bool `json:"sound,omitempty"`
	Vibration bool `json:"vibration,omitempty"`
	// NoLetters switches off the shortcuts that are a single letter.
	NoLetters bool `json:"noLetters,omitempty"`
	// SecondTap asks a finger for a second tap on a board with small squares.
	SecondTap bool `json:"secondTap,omitempty"`
	// Lessons is behind TourDone.
	Lessons uint8 `json:"lessons,omitempty"`
}

// Theme is a colour scheme. The loader reads it too, to set it before the first paint.
type Theme string

// The themes.
const (
	SystemTheme Theme = ""
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Known returns the theme, or the system's in place of one from a later release.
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
