package reviewview

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/review"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// timeline is a graph of who stood to win, which is a slider to the keyboard, and a list of the moves.
func (s *Screen) timeline() app.UI {
	r := s.Review.Shown
	caption := words.Say("review.graphEstimate")
	if r.Game.Variant().Solved() {
		caption = words.Say("review.graphExact")
	}
	if !r.Done() {
		caption = words.Say("review.graphProgress", words.Args{"caption": caption, "judged": r.Judged, "moves": r.Moves})
	}
	return app.Div().Class("timeline").Body(
		app.Div().Class("sides").Body(ui.Art("x"), ui.Art("o")),
		app.Div().Class("plot").On("pointerdown", s.pressGraph).On("pointermove", s.pressGraph).Body(
			app.Raw(graph(r)),
			&ui.Slider{Label: words.Say("review.slider"), Min: 1, Max: r.Moves, Value: r.Move, OnSlide: s.Review.Go},
		),
		app.P().Text(caption),
		newMoveList(r, s.Review.Go),
	)
}

// pressGraph goes to the column under a press or a drag. The slider would miss it by its thumb, and on iOS ignore a tap.
func (s *Screen) pressGraph(ctx app.Context, event app.Event) {
	if share, pressed := browser.PressedAcross(event); pressed && s.Review.Shown != nil {
		s.Review.Go(1 + int(share*float64(s.Review.Shown.Moves)))
		return
	}
	ctx.PreventUpdate()
}

// graph has a column for each move, which rises for X and falls for O.
func graph(r *review.Review) string {
	const even = 50
	var columns strings.Builder
	fmt.Fprintf(&columns, `<rect class="cursor" x="%d" width="10" height="100"/>`, 10*(r.Move-1))
	for i, verdict := range r.Verdicts {
		if i < r.Moves-r.Judged {
			continue
		}
		class := ui.When(verdict.Chance > even, "side-x") + ui.When(verdict.Chance < even, "side-o") + ui.When(verdict.Weight > 0, " error")
		top, height := min(100-verdict.Chance, even-2), max(verdict.Chance-even, even-verdict.Chance, 2)+2
		fmt.Fprintf(&columns, `<rect class="column %s" x="%d" y="%d" width="8" height="%d"/>`, class, 10*i+1, top, height)
	}
	return fmt.Sprintf(`<svg class="graph" viewBox="0 0 %d 100" preserveAspectRatio="none" aria-hidden="true">%s</svg>`, 10*r.Moves, columns.String())
}
