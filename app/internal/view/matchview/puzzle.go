package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) puzzlesCard() *ui.Card {
	summary := words.Say("puzzle.summary")
	if s.Puzzles.Due() {
		summary = words.Say("puzzle.summaryDue")
	}
	return &ui.Card{
		Title: words.Say("puzzle.title"), Note: summary,
		Picture: func() app.UI { return ui.Art("puzzle") },
		OnPress: func() { s.Puzzles.Open(s.Match.Position().Variant()) },
	}
}

// puzzle is a section, so that go-app takes none of its parts for the game's.
func (s *Screen) puzzle() app.UI {
	puzzles, a := s.Puzzles, s.Puzzles.Shown
	outcome, next, retry, cue := "playing", ui.Plain, ui.Plain, ui.LowTap
	art := a.Start.Turn().String()
	switch a.State {
	case puzzle.Solved:
		outcome, art, next, cue = "solved", "star", ui.Prominent, ui.Won
	case puzzle.Refuted:
		retry, cue = ui.Prominent, ui.Lost
	case puzzle.Revealed:
		next = ui.Prominent
	}
	share := func() { s.Host.Share("", a.Link()) }
	variants := func() []*ui.Card { return variantCards(puzzle.Variants(), a.Game.Variant(), puzzles.Choose) }
	return app.Elem("section").Class("screen tictactoe puzzle").Body(
		ui.Status(outcome, ui.Art(art), app.Text(puzzleStatus(a))),
		app.Div().Class("side coached").Body(app.Div(), ui.Coach(s.puzzleWords(), "")),
		s.puzzleBoard(),
		s.Host.Messages(nil),
		app.Div().Class("actions").Body(
			&ui.Button{ID: "retry-puzzle", Label: words.Say("button.tryAgain"), Icon: "undo", Style: retry, Disabled: !puzzles.CanRetry(), OnPress: puzzles.Retry},
			&ui.Button{ID: "solution", Label: words.Say("button.solution"), Icon: "hint", Disabled: !puzzles.CanReveal(), OnPress: puzzles.Reveal},
			&ui.Button{ID: "share-puzzle", Label: words.Say("button.share"), Icon: "share", Disabled: a.State == puzzle.Making, OnPress: share},
			&ui.Button{ID: "next-puzzle", Label: words.Say("button.nextPuzzle"), Icon: "right", Style: next, OnPress: puzzles.Next},
		),
		app.Div().Class("setup").Body(
			&ui.Picker{
				ID: "puzzle-variant", Label: words.Say("setup.variant"), Title: words.Say("puzzle.choose"),
				Chosen: names.Variant(a.Game.Variant()), Choices: variants,
			},
			&ui.Button{ID: "leave-puzzles", Label: words.Say("button.leavePuzzles"), Icon: "leave", OnPress: puzzles.Leave},
		),
		&ui.Announcer{Host: s.Host, Event: a.Step, Words: puzzleMoves(a), Cue: cue},
		&ui.Shortcuts{Letters: s.Host.Letters, OnKey: s.key},
	)
}

func puzzleStatus(a *puzzle.Attempt) string {
	switch a.State {
	case puzzle.Making:
		return words.Say("puzzle.title")
	case puzzle.Solved:
		return words.Say("puzzle.solved")
	}
	return words.Say("puzzle.winIn", words.Args{"n": a.Left()})
}

func (s *Screen) puzzleWords() string {
	a := s.Puzzles.Shown
	own, returns := s.Puzzles.Own()
	mark, comesBack := names.Mark(a.Start.Turn()), ui.When(returns, words.Say("puzzle.comesBack"))
	switch {
	case a.State == puzzle.Making && s.Puzzles.Failure != nil:
		return words.Say("puzzle.notMade")
	case a.State == puzzle.Making:
		return words.Say("puzzle.making")
	case a.Waiting():
		return words.Say("puzzle.thinking")
	case a.State == puzzle.Refuted && len(a.Line) > 1:
		return words.Say("puzzle.refuted", words.Args{"n": a.Left(), "other": names.Mark(a.Start.Turn().Other())})
	case a.State == puzzle.Refuted:
		return words.Say("puzzle.ended")
	case a.State == puzzle.Revealed:
		return words.Sentences(words.Say("puzzle.revealed", words.Args{"mark": mark}), comesBack)
	case a.State == puzzle.Solved && own && !returns:
		return words.Say("puzzle.learnt")
	case a.State == puzzle.Solved:
		return words.Sentences(words.Say("puzzle.found", words.Args{"n": a.Win}), comesBack)
	case a.Left() < a.Win:
		return words.Say("puzzle.right", words.Args{"n": a.Left()})
	}
	return words.Sentences(ui.When(own, words.Say("puzzle.own")), words.Say("puzzle.task", words.Args{"n": a.Win, "mark": mark}))
}

// puzzleMoves reads out the line on show, or else the last move.
func puzzleMoves(a *puzzle.Attempt) string {
	p := a.Game.Position
	square, found := p.Last()
	if a.Waiting() || !found {
		return ""
	}
	if a.Line != nil {
		return ghostWords(p, a.Line)
	}
	played := words.Say("match.played", words.Args{"name": names.Mark(p.Turn().Other()), "coordinates": coordinates(p, square)})
	return words.Sentences(played, presenterOf(p).nextMove(p))
}

func puzzlePosition(a *puzzle.Attempt) (tictactoe.Position, []board.Cell) {
	p := a.Game.Position
	if a.State == puzzle.Judging {
		p = p.After(a.Line[0])
	} else if a.Line != nil {
		return ghostLine(p, a.Line)
	}
	return p, cells(p)
}

func (s *Screen) puzzleBoard() app.UI {
	a := s.Puzzles.Shown
	p, cells := puzzlePosition(a)
	for i := range cells {
		cells[i].Closed = !a.Allows(tictactoe.Square(i))
	}
	s.owners = [3]string{}
	b := s.plainBoard(&p, cells, a.Waiting())
	b.Class += ui.When(a.Line != nil && !a.Waiting(), " imagined")
	b.Ghost, b.OnPress, b.OnPreview = a.Start.Turn().String(), s.pressInPuzzle, s.previewInPuzzle
	return b
}

func (s *Screen) pressInPuzzle(index int) {
	a, square := s.Puzzles.Shown, tictactoe.Square(index)
	if a != nil && a.State == puzzle.Solving {
		s.explainRefusal(a.Game.Position, square)
	}
	s.Puzzles.Press(square)
}

func (s *Screen) previewInPuzzle(index int) bool {
	a, square := s.Puzzles.Shown, tictactoe.Square(index)
	return a != nil && a.State == puzzle.Solving && a.Allows(square) && s.previewMarks(a.Game.After(square))
}

// PuzzleKeys lists the keys of a puzzle.
func PuzzleKeys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: "R", Does: words.Say("button.tryAgain")},
		{Keys: "H", Does: words.Say("button.solution")},
	}
}

func (s *Screen) puzzleKey(chord string) bool {
	switch puzzles, a := s.Puzzles, s.Puzzles.Shown; chord {
	case "r", "u", "command+z":
		if puzzles.CanRetry() {
			puzzles.Retry()
		}
	case "h":
		puzzles.Reveal()
	case "s":
		p, cells := puzzlePosition(a)
		s.Host.Speak(words.Sentences(board.Sentence(names.Variant(p.Variant())), s.puzzleWords(), puzzleMoves(a), board.ReadOut(cells, p.Variant().Size())))
	default:
		return false
	}
	return true
}
