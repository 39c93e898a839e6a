package huntview

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) result(view treasure.View) string {
	words := s.score(view) + "."
	if _, daily := s.Trail.Date(); daily && !s.Trail.Practising() && s.Trail.Streak() > 0 {
		words += " Streak: " + ui.Count(s.Trail.Streak(), "day", "days") + "."
	}
	return words + ui.When(view.Outcome == treasure.Bombed, " The ticked squares were proven safe.")
}

// score gives the digs against par, and the hints.
func (s *Screen) score(view treasure.View) string {
	words := ui.Count(view.Digs, "dig", "digs") + ", par " + strconv.Itoa(view.Par)
	switch over := view.Digs - view.Par; {
	case view.Outcome != treasure.Won:
	case over > 0:
		words += ": " + strconv.Itoa(over) + " over"
	case over < 0:
		words += ": " + strconv.Itoa(-over) + " under"
	default:
		words += ": right on par"
	}
	if s.Trail.Hints() == 0 {
		return words + ", no hints"
	}
	return words + ", " + ui.Count(s.Trail.Hints(), "hint", "hints")
}

// boast is what Share says of a finished daily map. It spoils nothing.
func (s *Screen) boast() string {
	view := s.Trail.View()
	date, daily := s.Trail.Date()
	if !daily || view.Outcome == treasure.Playing || s.Trail.Practising() {
		return ""
	}
	var track string
	for _, nearer := range s.Trail.Track() {
		track += ui.When(nearer, "🟩") + ui.When(!nearer, "🟨")
	}
	ending := [...]string{treasure.Won: "💰", treasure.Bombed: "💣", treasure.OutOfGuesses: "⌛"}[view.Outcome]
	return "Nine Squares daily map " + date.String() + "\n" + s.score(view) + "\n" + track + ending
}
