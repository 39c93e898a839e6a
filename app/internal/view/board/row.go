package board

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// rows gives an unchanged row the same slice as before, which go-app skips at once.
// It would compare an equal copy field by field, by reflection.
func (b *Board) rows() []app.UI {
	if len(b.drawn) != b.Size {
		b.drawn = make([][]squareState, b.Size)
	}
	rows, squares := make([]app.UI, b.Size), make([]squareState, b.Size)
	for r := range rows {
		for column := range squares {
			index := r*b.Size + column
			squares[column] = squareState{b.Cells[index], index, b.Size, index == b.stop, b.Numbered, b.language}
		}
		if !slices.Equal(squares, b.drawn[r]) {
			b.drawn[r] = slices.Clone(squares)
		}
		rows[r] = &row{Squares: b.drawn[r], board: b, number: r}
	}
	return rows
}

type row struct {
	app.Compo

	Squares []squareState

	board  *Board
	number int
	ctx    app.Context
}

// OnMount lets a Preview redraw this row alone.
func (r *row) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	r.ctx, r.board.mounted[r.number] = ctx, r
}

func (r *row) Render() app.UI {
	squares := make([]app.UI, len(r.Squares))
	for i, state := range r.Squares {
		squares[i] = &square{State: state}
	}
	return app.Div().Role("row").Body(squares...)
}
