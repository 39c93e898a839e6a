package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/hunt"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func statusWords(view treasure.View) string {
	if view.Outcome == treasure.Bombed && hasClues(view) {
		return "Boom! You Hit a Bomb!"
	}
	return [...]string{
		treasure.Playing:      "Find the Treasure!",
		treasure.Won:          "Treasure! You Won!",
		treasure.Bombed:       "Boom! You Hit the Bomb!",
		treasure.OutOfGuesses: "You Ran Out of Guesses!",
	}[view.Outcome]
}

func guessesLeft(view treasure.View) string {
	return ui.Count(view.GuessesLeft, "guess", "guesses") + " left."
}

// announcer tells of the latest event. The status line gives the result.
func (s *Screen) announcer(view treasure.View) app.UI {
	event := s.Trail.Latest()
	a := &ui.Announcer{Host: s.Host, Event: event.Number}
	switch place := board.Place(int(event.Square), view.Size); {
	case event.Kind == hunt.Dug && int(event.Square) < len(view.Tiles):
		a.Words = "Dug " + place + ": " + words(view.Tiles[event.Square]) + ". " + guessesLeft(view)
		a.Cue = [...]ui.Cue{treasure.Playing: ui.LowTap, treasure.Won: ui.Won, treasure.Bombed: ui.Lost, treasure.OutOfGuesses: ui.Lost}[view.Outcome]
	case event.Kind == hunt.Flagged && s.Trail.Flagged(event.Square):
		a.Words, a.Cue = "Flag on "+place+".", ui.HighTap
	case event.Kind == hunt.Flagged:
		a.Words, a.Cue = "Flag taken off "+place+".", ui.HighTap
	case event.Kind == hunt.Started:
		a.Words = "New map. " + guessesLeft(view)
	case event.Kind == hunt.Opened:
		a.Words = hunt.ModeName(s.Trail.Mode()) + ". " + guessesLeft(view)
	}
	return a
}
