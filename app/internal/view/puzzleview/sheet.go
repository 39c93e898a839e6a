package puzzleview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// sheet chooses the variant and the length of the puzzles to come.
func (s *Screen) sheet() app.UI {
	if s.Puzzles.Shown == nil {
		return ui.Placeholder() // Back has left the puzzles, and the sheet is about to go.
	}
	shown := s.Puzzles.Shown.Game.Variant()
	var cards []app.UI
	for _, v := range puzzle.Variants() {
		cards = append(cards, position.VariantCard(v, v == shown, func() { s.Puzzles.Choose(v) }))
	}
	lengths := &ui.Segments{
		Name: "length", Label: words.Say("puzzle.length"), Value: strconv.Itoa(s.Puzzles.ChosenLength()),
		Options: []ui.Option{{Value: "0", Label: words.Say("puzzle.growing")}},
		OnChange: func(value string) {
			win, _ := strconv.Atoi(value) // It is one of the options.
			s.Puzzles.ChooseLength(win)
		},
	}
	for win := 1; win <= protocol.MaxWin(shown); win++ {
		lengths.Options = append(lengths.Options, ui.Option{Value: strconv.Itoa(win), Label: strconv.Itoa(win)})
	}
	return app.Div().Class("dialog-body puzzle-sheet").Body(
		app.Div().Class("pictures").Body(cards...),
		ui.Section(words.Say("puzzle.length"), lengths),
		app.P().ID("progress").Class("small-print").Text(s.progress()),
	)
}

// progress says how near the next length is, unless the player has chosen one.
func (s *Screen) progress() string {
	win, toNext := s.Puzzles.Progress(s.Puzzles.Shown.Game.Variant())
	return ui.When(toNext > 0 && s.Puzzles.ChosenLength() == 0, words.Say("puzzle.toNext", words.Args{"count": toNext, "puzzle": words.Say("puzzle.winIn", words.Args{"n": win + 1})}))
}
