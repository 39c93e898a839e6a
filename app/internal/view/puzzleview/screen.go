// Package puzzleview is the screen of a "Win in N" puzzle. It draws a puzzle.Session, and passes presses on to it.
package puzzleview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Screen is the puzzle that a session has on show.
type Screen struct {
	Frame   *frame.Frame
	Puzzles *puzzle.Session
	OnLeave func()
}

// Draw implements frame.Screen. It draws a section, so that go-app takes none of its parts for the game's.
func (s *Screen) Draw() app.UI {
	puzzles, a := s.Puzzles, s.Puzzles.Shown
	outcome, next, retry, cue := "playing", ui.Quiet, ui.Quiet, ui.LowTap
	art := a.Start.Turn().String()
	switch a.State {
	case puzzle.Solved:
		outcome, art, next, cue = "solved", "star", ui.Filled, ui.Won
	case puzzle.Refuted:
		retry, cue = ui.Filled, ui.Lost
	case puzzle.Revealed:
		next = ui.Filled
	}
	title, solvedNow := words.Say("puzzle.title"), a.State == puzzle.Solved && a.Step > 0 && !puzzles.PlayedOut() // Not again after a reload.
	if a.Day != 0 {
		title = words.Date(a.Day, words.Short)
	}
	return app.Elem("section").Class("screen tictactoe puzzle").Body(
		&ui.Chip{
			Label: words.Say("setup.chip", words.Args{"game": title, "detail": names.Variant(a.Game.Variant())}),
			Title: words.Say("puzzle.choose"), Content: s.sheet,
		},
		ui.Status(outcome, ui.Art(art), app.Text(s.status())),
		app.Div().Class("side").Body(
			&ui.Button{ID: "leave-puzzles", Label: words.Say("button.leavePuzzles"), Icon: "left", Style: ui.Quiet, OnPress: s.OnLeave},
			&ui.Button{ID: "share-puzzle", Label: words.Say("button.share"), Icon: "share", Style: ui.Quiet, Disabled: a.State == puzzle.Making, OnPress: s.share},
			app.If(solvedNow, ui.Confetti),
		),
		s.board(),
		s.Frame.Host.Messages(ui.Coach(s.coachWords(), "")),
		app.Div().Class("actions crowded").Body(
			&ui.Button{ID: "retry-puzzle", Label: words.Say("button.tryAgain"), Icon: "undo", Style: retry, Disabled: !puzzles.CanRetry(), OnPress: puzzles.Retry},
			&ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Style: ui.Quiet, Disabled: !puzzles.CanReveal(), OnPress: puzzles.Hint},
			&ui.Button{ID: "solution", Label: words.Say("button.solution"), Icon: "review", Style: ui.Quiet, Disabled: !puzzles.CanReveal(), OnPress: puzzles.Reveal},
			&ui.Button{ID: "next-puzzle", Label: words.Say("button.nextPuzzle"), Icon: "right", Style: next, OnPress: puzzles.Next},
		),
		&ui.Announcer{Host: s.Frame.Host, Event: a.Step, Words: movesWords(a), Cue: cue},
		s.Frame.Shortcuts(),
	)
}

// Keys lists the keys of a puzzle.
func Keys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: "R", Does: words.Say("button.tryAgain")},
		{Keys: "H", Does: words.Say("keys.puzzleHint.does")},
	}
}

// Key implements frame.Screen.
func (s *Screen) Key(chord string) bool {
	switch puzzles, a := s.Puzzles, s.Puzzles.Shown; chord {
	case "r", "u", "command+z":
		if puzzles.CanRetry() {
			puzzles.Retry()
		}
	case "h":
		if a.Area == nil {
			puzzles.Hint()
		} else {
			puzzles.Reveal()
		}
	case "s":
		p, cells := shown(a)
		s.Frame.Host.Speak(words.Sentences(board.Sentence(names.Variant(p.Variant())), s.coachWords(), movesWords(a), board.ReadOut(cells, p.Variant().Size())))
	default:
		return false
	}
	return true
}
