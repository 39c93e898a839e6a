package board

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Preview changes a few squares of a Board ahead of the rest of the page, until the next redraw.
type Preview struct{ board *Board }

// Show redraws the squares whose cells change alters, and reports whether there were any.
func (p *Preview) Show(change func(index int, cell *Cell) (changed bool)) (shown bool) {
	b := p.board
	for r, squares := range b.drawn {
		var next []squareState
		for column := range squares {
			if cell := &b.Cells[r*b.Size+column]; change(r*b.Size+column, cell) {
				if next == nil {
					next = slices.Clone(squares)
				}
				next[column].Cell = *cell
			}
		}
		if row := b.mounted[r]; next != nil && row != nil {
			b.drawn[r], shown = next, true
			row.ctx.Dispatch(func(app.Context) {
				row.Squares = b.drawn[r]
				b.ctx.PreventUpdate() // Of the row's ancestors.
			})
		}
	}
	return shown
}
