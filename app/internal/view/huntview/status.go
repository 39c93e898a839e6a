package huntview

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func statusWords(view treasure.View) string {
	if view.Outcome == treasure.Bombed && view.HasClues() {
		return words.Say("hunt.hitABomb")
	}
	if view.Outcome == treasure.OutOfGuesses && view.HasClues() {
		return words.Say("hunt.outOfDigs")
	}
	return words.Say([...]words.Key{
		treasure.Playing:      "hunt.playing",
		treasure.Won:          "hunt.won",
		treasure.Bombed:       "hunt.hitTheBomb",
		treasure.OutOfGuesses: "hunt.outOfGuesses",
	}[view.Outcome])
}

func guessesLeft(view treasure.View) string {
	if view.HasClues() {
		return board.Sentence(words.Say("hunt.digsLeft", words.Args{"n": view.GuessesLeft}))
	}
	return words.Say("hunt.guessesLeft", words.Args{"n": view.GuessesLeft})
}

// announcer tells of the latest event. The status line gives the result.
func (s *Screen) announcer(view treasure.View) app.UI {
	event := s.Hunt.Latest()
	a := &ui.Announcer{Host: s.Host, Event: event.Number}
	switch coordinates := board.Coordinates(event.Square, view.Size); {
	case event.Kind == session.Moved && event.Square < len(view.Tiles):
		dug := words.Say("hunt.dug", words.Args{"coordinates": coordinates, "content": describe(view.Tiles[event.Square])})
		a.Words = words.Sentences(dug, guessesLeft(view))
		a.Cue = [...]ui.Cue{treasure.Playing: ui.LowTap, treasure.Won: ui.Won, treasure.Bombed: ui.Lost, treasure.OutOfGuesses: ui.Lost}[view.Outcome]
	case event.Kind == session.Flagged:
		note := notes[s.playfield().NoteOn(treasure.Square(event.Square))].says
		a.Words, a.Cue = words.Say("hunt.noted", words.Args{"coordinates": coordinates, "note": words.Say(cmp.Or(note, "square.noNote"))}), ui.HighTap
	case event.Kind == session.Started:
		a.Words = words.Sentences(words.Say("hunt.started"), guessesLeft(view))
	case event.Kind == session.Opened:
		a.Words = words.Sentences(board.Sentence(names.Mode(s.Hunt.Game().Mode)), guessesLeft(view))
	}
	return a
}
