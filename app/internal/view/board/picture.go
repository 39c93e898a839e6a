package board

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// In drawings a square is ten units wide.
const unit = 10

// A Line runs through the squares from one to another.
type Line struct{ From, To int }

func centre(index, size int) (x, y int) { return index%size*unit + unit/2, index/size*unit + unit/2 }

func (l Line) path(size int) string {
	x1, y1 := centre(l.From, size)
	x2, y2 := centre(l.To, size)
	return fmt.Sprintf(`<path class="ink" pathLength="1" d="M%d %dL%d %d"/>`, x1, y1, x2, y2)
}

func drawing(class string, size int, content string) app.UI {
	return app.Raw(fmt.Sprintf(`<svg class="%s" viewBox="0 0 %d %[2]d" aria-hidden="true">%s</svg>`, class, size*unit, content))
}

// Strike joins the squares of a line, on a board of the given size. The style sheet lays it beneath their marks.
func Strike(size int, line Line) app.UI { return drawing("strike", size, line.path(size)) }

// Picture draws a small board that cannot be played, with any lines behind the marks.
func Picture(size int, cells []Cell, lines ...Line) app.UI {
	var tiles, marks strings.Builder
	for i, cell := range cells {
		x, y := i%size*unit, i/size*unit
		fmt.Fprintf(&tiles, `<rect class="%s" x="%d.5" y="%d.5" width="9" height="9" rx="1.6"/>`, cell.Class, x, y)
		if cell.Art != "" {
			fmt.Fprintf(&marks, `<use class="art-%s %s" href="#art-%[1]s" x="%[3]d.5" y="%d.5" width="9" height="9"/>`, cell.Art, cell.Class, x, y)
		}
	}
	for _, line := range lines {
		tiles.WriteString(line.path(size))
	}
	return drawing("picture", size, tiles.String()+marks.String())
}
