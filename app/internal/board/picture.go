package board

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// In drawings a square is ten units wide.
const unit = 10

// A Line runs through the squares from one to another.
type Line struct{ From, To int }

func (l Line) path(size int, class string) string {
	centre := func(index int) (x, y int) { return index%size*unit + unit/2, index/size*unit + unit/2 }
	x1, y1 := centre(l.From)
	x2, y2 := centre(l.To)
	const overshoot = 3 // past each centre, to cross the whole mark
	dx, dy := overshoot*cmp.Compare(x2, x1), overshoot*cmp.Compare(y2, y1)
	return fmt.Sprintf(`<path class="%s" pathLength="1" d="M%d %dL%d %d"/>`, class, x1-dx, y1-dy, x2+dx, y2+dy)
}

func drawing(class string, size int, content string) app.UI {
	return app.Raw(fmt.Sprintf(`<svg class="%s" viewBox="0 0 %d %[2]d" aria-hidden="true">%s</svg>`, class, size*unit, content))
}

// Strike draws a line through a board of the given size.
func Strike(size int, line Line) app.UI {
	return drawing("strike", size, line.path(size, "halo")+line.path(size, "ink"))
}

// Picture draws a small board that cannot be played, with any lines struck through.
func Picture(size int, cells []Cell, lines ...Line) app.UI {
	var content strings.Builder
	for i, cell := range cells {
		x, y := i%size*unit, i/size*unit
		fmt.Fprintf(&content, `<rect class="%s" x="%d.5" y="%d.5" width="9" height="9" rx="1.6"/>`, cell.Class, x, y)
		if cell.Art != "" {
			fmt.Fprintf(&content, `<use class="art-%s %s" href="#art-%[1]s" x="%[3]d.5" y="%d.5" width="9" height="9"/>`, cell.Art, cell.Class, x, y)
		}
	}
	for _, line := range lines {
		content.WriteString(line.path(size, "ink"))
	}
	return drawing("picture", size, content.String())
}
