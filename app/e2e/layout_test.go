package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func TestEachGameFitsAPhoneAndADesktopWithoutScrolling(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	for _, size := range [][2]int{{360, 640}, {1280, 800}, {640, 360}} {
		p.Viewport(size[0], size[1])
		for _, path := range []string{"/", "/treasure/"} {
			p.Open(path)
			p.WaitFor(`document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
			p.WaitFor(`(({width, height}) => width > 250 && Math.abs(width - height) < 1)(document.querySelector(".board").getBoundingClientRect())`)
		}
	}
}

// Verdana and DejaVu Sans are as wide as a system's font gets.
func TestTheBarIsOneRowOnAnyPhoneInAnyFont(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	for _, font := range []string{"", "Verdana, DejaVu Sans"} {
		p.Run(fmt.Sprintf("document.body.style.fontFamily = %q", font))
		for _, width := range []int{320, 360, 412} {
			p.Viewport(width, 640)
			p.WaitFor(`document.querySelector(".bar").offsetHeight < 60`)
		}
	}
}

func TestLargeTextLeavesTheSquaresTheirSize(t *testing.T) {
	t.Parallel()
	const square = `document.querySelector("[data-cell]").offsetWidth`
	p := openOnPhone(t, "/#variant=ultimate&moves=40")
	usual := drive.Eval[int](p, square)
	drive.Call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 32}})
	p.WaitFor(`getComputedStyle(document.documentElement).fontSize === "32px"`)
	if large := drive.Eval[int](p, square); large < usual || usual < 38 {
		t.Errorf("a square is %d px wide, and %d px with large text; want 38 or more for both", usual, large)
	}
}

func TestNothingInTheSlotMovesTheBoard(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/")
	p.Phone(320, 568)
	p.Settle()
	wantStill := boardStaysPut(p)
	p.Press(0, 4, 8)
	p.Click("Hint")
	p.WantVisible("#why")
	wantStill()
	p.Visit("/#variant=chess")
	p.WantVisible(".messages .notice")
	p.Run(`scrollTo(0, 0)`)
	wantStill()
}

func TestQuickTapsNeitherZoomNorSelect(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.Open("/treasure/")
	p.Tap(4, 4, 4)
	p.WantCount(`[data-mark="hidden"]`, 8)
	p.WaitFor(`visualViewport.scale === 1 && getSelection().toString() === ""`)
	p.WaitFor(`getComputedStyle(document.querySelector("[data-cell]")).touchAction === "manipulation"`)
	p.WaitFor(`!/user-scalable|maximum-scale/.test(document.querySelector("meta[name=viewport]").content)`)
}

func TestTheBoardIsLabelledButtonsWithOneTabStop(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.WantCount(`button[data-cell][tabindex="0"]`, 1)
	p.Click("Row 2, column 2: empty")
	p.WantAttr(drive.Square(4), "aria-label", "Row 2, column 2: X, last move")
	p.Key("ArrowUp", "ArrowUp", "End", "Enter", "ArrowDown", "Home", " ")
	p.WantBoard("..O", "XX.", "...")
	p.WantCount(`button[data-cell][tabindex="0"]`, 1)
	p.WantFocus(drive.Square(3))
}
