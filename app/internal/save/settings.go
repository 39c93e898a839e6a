package save

import "fmt"

// Settings are the player's preferences. The zero value is a newcomer's.
type Settings struct {
	Theme Theme `json:"theme,omitempty"`
	// Numbers shows each square's index.
	Numbers bool `json:"numbers,omitempty"`
	// Outcomes shows what comes of each square, on the solved variants.
	Outcomes  bool `json:"outcomes,omitempty"`
	Sound     bool `json:"sound,omitempty"`
	Vibration bool `json:"vibration,omitempty"`
	// NoLetters switches off the shortcuts that are a single letter.
	NoLetters bool `json:"noLetters,omitempty"`
	// Lessons counts the notes on Clue Hunt that have been read or dismissed.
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

func (s Settings) mend() (Settings, error) {
	if theme := s.Theme; theme != SystemTheme && theme != LightTheme && theme != DarkTheme {
		s.Theme = SystemTheme
		return s, fmt.Errorf("there is no theme %.40q", string(theme))
	}
	return s, nil
}
