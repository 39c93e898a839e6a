package save

import "cmp"

var settingsFormat = format[Settings]{version: 1, damage: "trouble.damaged.settings"}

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
	// Lessons is 3 or more once the player needs no offer of Clue Hunt's guided map.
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

func (s Settings) repair() (Settings, error) { return s, nil }

// fill takes from other whatever has not been chosen here.
func (s Settings) fill(other Settings) Settings {
	return Settings{
		cmp.Or(s.Theme, other.Theme), cmp.Or(s.Language, other.Language),
		s.Numbers || other.Numbers, s.Outcomes || other.Outcomes, s.Sound || other.Sound,
		s.Vibration || other.Vibration, s.NoLetters || other.NoLetters, s.SecondTap || other.SecondTap, max(s.Lessons, other.Lessons),
	}
}
