package e2e

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func TestUltimateTeachesItselfForSixMoves(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=ultimate&moves=40")
	p.Press(30)
	p.WantText(".caption", "O took a top left square, so X must play in the top left board.")
	p.WantCount(".arrow", 1)
	for _, square := range []int{10, 32, 16, 31} {
		p.WaitFor(`((caption) => [...document.querySelectorAll(".playable, .last")].map((square) => square.getBoundingClientRect())
			.every((box) => box.bottom <= caption.top || box.top >= caption.bottom))(document.querySelector(".caption").getBoundingClientRect())`)
		p.Press(square)
	}
	p.WantText(".caption", "Three in a row wins a small board. Three boards in a row win the game.")
	p.Press(3)
	p.WantCount(".caption, .arrow", 0)
}

func TestACharacterIsBesideItsMarkFromTheFirstFrame(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(390, 720)
	p.BeforeLoad(`localStorage["ninesquares:/:players"] ??= '{"version":1,"data":[{"character":"fox"},{"character":"frog"}]}'`)
	p.Open("/#moves=0")
	const drawn = `[...document.querySelectorAll(".square.owned")].map((square) => square.innerHTML).join()`
	onFirstMark(p, "queueMicrotask(() => window.firstFrame = "+drawn+")")
	p.Tap(4)
	p.WantVisible(drive.Square(4) + ".last .art-frog")
	p.WantVisible(drive.Square(4) + " .art-o")
	p.WantVisible(drive.Square(0) + " .art-fox")
	p.WaitFor("firstFrame === " + drawn)
	p.Click("Undo")
	p.WantCount(".square .owner", 1)
}

func TestTheWinningLineLiesBeneathTheMarks(t *testing.T) {
	t.Parallel()
	for _, link := range []string{"/#moves=0.1.4.2.8", "/#variant=five&moves=60.61.48.49.72.73.36.37.84"} {
		p := open(t, link)
		// A hit test lists what is at a point from the top down.
		p.Run(`document.querySelector(".strike").style.pointerEvents = "all"`)
		p.WaitFor(`[...document.querySelectorAll(".in-line")].map((square) => {
			const {x, y, width, height} = square.getBoundingClientRect();
			const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
			return layers.indexOf(square) < layers.indexOf(document.querySelector(".strike"));
		}).reduce((all, beneath) => all && beneath)`)
	}
}

func TestAnOddEndingSaysWhy(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=misere&moves=0.1.4.2.8")
	p.WantText(".caption", "X made three in a row, which loses.")
	p.WantCount(".in-losing-line", 3)
	p.WantCount(".strike, .in-line", 0)

	// Each side goes round four squares, and never holds a line.
	p.Open("/#variant=vanishing&moves=" + strings.Repeat("0.2.1.3.5.7.6.4.", 7) + "0.2.1")
	p.WantCount(".caption", 0)
	p.Press(3)
	p.WantText(".caption", "Nobody made a line in 60 moves.")
}
