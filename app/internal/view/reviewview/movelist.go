package reviewview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/review"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A moveList has a button for each move, and one tab stop, as the arrows step through it.
// It draws only its exported fields, so go-app can skip it while they are the same.
type moveList struct {
	app.Compo

	Moves []listedMove
	// Current is the move on show, counted from 1.
	Current, BoardSize int
	Language           string

	onPress func(move int)
	// centred is the move that the list was last scrolled to.
	centred int
}

type listedMove struct {
	square int
	erred  bool
}

func newMoveList(r *review.Review, onPress func(move int)) *moveList {
	list := &moveList{Current: r.Move, BoardSize: r.Game.Variant().Size(), Language: words.Tag(), onPress: onPress}
	for i, square := range r.Game.Moves() {
		list.Moves = append(list.Moves, listedMove{int(square), r.Verdicts[i].Weight > 0})
	}
	return list
}

// OnMount runs as the review opens. It takes the focus off the board, where the arrows would not step through the game.
func (l *moveList) OnMount(ctx app.Context) {
	l.OnUpdate(ctx)
	browser.Focus("#why")
}

// OnUpdate keeps the move on show in view.
func (l *moveList) OnUpdate(ctx app.Context) {
	if l.centred != l.Current {
		l.centred = l.Current
		ctx.Defer(func(app.Context) { browser.CentreInList(`.moves [aria-current="true"]`) })
	}
}

func (l *moveList) Render() app.UI {
	buttons := make([]app.UI, len(l.Moves))
	for i, move := range l.Moves {
		number, side, tabIndex := i+1, tictactoe.X+tictactoe.Mark(i%2), -1
		if number == l.Current {
			tabIndex = 0
		}
		label := words.Sentences(position.MoveWords(number, side, board.Coordinates(move.square, l.BoardSize)), ui.When(move.erred, words.Say("review.erred")))
		buttons[i] = app.Button().Type("button").Class("side-"+side.String(), ui.When(move.erred, "erred")).TabIndex(tabIndex).
			Aria("current", number == l.Current).Title(label).Attr("value", number).
			Text(words.Say("review.listed", words.Args{"move": number, "mark": names.Mark(side), "coordinates": board.BriefCoordinates(move.square, l.BoardSize)}))
	}
	return app.Div().Class("moves").Role("group").Aria("label", words.Say("review.moves")).OnClick(l.press).Body(buttons...)
}

func (l *moveList) press(_ app.Context, event app.Event) {
	if move, err := strconv.Atoi(browser.FieldValue(event)); err == nil {
		l.onPress(move)
	}
}
