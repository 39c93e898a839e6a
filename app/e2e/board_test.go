package e2e

import (
	"strings"
	"testing"
)

func TestUltimateTeachesItselfForSixMoves(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#variant=ultimate&moves=40")
	p.Press(30)
	p.WantText(".caption", "O took a top left square, so X must play in the top left board.")
	p.WaitFor(`document.querySelector(".caption").getBoundingClientRect().top >= document.querySelector(".board").getBoundingClientRect().bottom`)
	p.Press(10, 32, 16, 31)
	p.WantText(".caption", "Three in a row wins a small board. Three boards in a row win the game.")
	p.Press(3)
	p.WantHidden(".caption")
}

func TestMarksAreBareAndCentredWhoeverPlays(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(`localStorage["ninesquares:/:players"] ??= '{"version":1,"data":[{"character":"fox"},{"character":"frog"}]}'`)
	for _, link := range []string{"/#moves=0.4", "/#variant=five&moves=60.61"} {
		p.Open(link)
		p.WantVisible("#character-o .art-frog")
		p.WantCount(".square svg", 2)
		p.WaitFor(`[...document.querySelectorAll(".square svg")].every((mark) => {
			const a = mark.getBoundingClientRect(), b = mark.parentElement.getBoundingClientRect();
			return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) < 1;
		})`)
	}
}

func TestTheWinningLineLiesOverTheTilesAndBeneathTheMarks(t *testing.T) {
	t.Parallel()
	for _, link := range []string{"/#moves=0.1.4.2.8", "/#variant=five&moves=60.61.48.49.72.73.36.37.84"} {
		p := open(t, link)
		// A hit test lists what is at a point from the top down.
		p.Run(`for (const part of document.querySelectorAll(".strike, .square > .art")) part.style.pointerEvents = "all"`)
		p.WaitFor(`[...document.querySelectorAll(".in-line")].map((square) => {
			const {x, y, width, height} = square.getBoundingClientRect();
			const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
			const strike = layers.indexOf(document.querySelector(".strike"));
			return layers.indexOf(square.querySelector(".art")) < strike && strike < layers.indexOf(square);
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
	p.WantHidden(".caption")
	p.Press(3)
	p.WantText(".caption", "Nobody made a line in 60 moves.")
}
