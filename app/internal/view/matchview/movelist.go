package matchview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// moveList has one tab stop, as the arrows step through it.
func (s *Screen) moveList() app.UI {
	r, reviewing := s.review()
	if !reviewing {
		return app.Div()
	}
	moves, size := r.game.Moves(), r.game.Variant().Size()
	buttons := make([]app.UI, len(moves))
	for i, square := range moves {
		side, tabIndex := tictactoe.X+tictactoe.Mark(i%2), -1
		if i+1 == r.Move {
			tabIndex = 0
		}
		erred := i < len(r.Verdicts) && r.Verdicts[i].Weight > 0
		label := words.Sentences(moveWords(i+1, side, board.Coordinates(int(square), size)), ui.When(erred, words.Say("review.erred")))
		buttons[i] = app.Button().Type("button").Class("side-"+side.String(), ui.When(erred, "erred")).TabIndex(tabIndex).
			Aria("current", i+1 == r.Move).Title(label).Attr("value", i+1).
			Text(words.Say("review.listed", words.Args{"move": i + 1, "mark": names.Mark(side), "row": int(square)/size + 1, "column": int(square)%size + 1}))
	}
	return app.Div().Class("moves").Role("group").Aria("label", words.Say("review.moves")).OnClick(s.pressMove).Body(buttons...)
}

func (s *Screen) pressMove(_ app.Context, event app.Event) {
	if move, err := strconv.Atoi(browser.FieldValue(event)); err == nil && s.Match.Coach.Review() != nil {
		s.Match.Coach.Review().Go(move)
	}
}
