package drive

import (
	_ "embed"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// longPress is well past the time that a page or a phone takes for a long press.
const longPress = 1200 * time.Millisecond

//go:embed aim.js
var aimJS string

type point struct{ X, Y float64 }

// Square returns the selector of the square with this index.
func Square(index int) string { return fmt.Sprintf(`button[data-cell="%d"]`, index) }

// Press clicks each square in turn, whether or not it takes presses.
func (p *Page) Press(squares ...int) {
	p.t.Helper()
	for _, square := range squares {
		p.ClickOn(Square(square))
	}
}

// Click clicks the control with this accessible name, once it is enabled. While
// a dialog is open, only its controls count.
func (p *Page) Click(name string) {
	p.t.Helper()
	var at point
	p.until(fmt.Sprintf("clicking %q", name), func() error {
		control, err := p.control(name)
		if err != nil {
			return err
		}
		if control.Disabled() {
			return errors.New("it is disabled")
		}
		at, err = callOn[point](p, control, "function () { return ("+aimJS+")(this) }")
		return err
	})
	p.click(at)
}

// ClickOn clicks the first match of selector, enabled or not.
func (p *Page) ClickOn(selector string) {
	p.t.Helper()
	p.click(p.aim(selector))
}

// RightClick clicks a square with the right button.
func (p *Page) RightClick(square int) {
	p.t.Helper()
	p.click(p.aim(Square(square)), chromedp.ButtonRight)
}

// Hover moves the mouse over a square.
func (p *Page) Hover(square int) {
	p.t.Helper()
	p.move(p.aim(Square(square)))
}

// Tap touches each square in turn. It needs [Page.Phone].
func (p *Page) Tap(squares ...int) {
	p.t.Helper()
	for _, square := range squares {
		at := p.aim(Square(square))
		p.do("tapping", chromedp.TapXY(at.X, at.Y))
	}
}

// LongPress holds a finger on a square, then lifts it. It needs [Page.Phone].
func (p *Page) LongPress(square int) {
	p.t.Helper()
	at := p.aim(Square(square))
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}},
	})
	// The page's own clock times the hold, so its timers fire first under any load.
	p.Run(fmt.Sprintf("await new Promise((done) => setTimeout(done, %d))", longPress.Milliseconds()))
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{},
	})
}

func (p *Page) aim(selector string) point {
	p.t.Helper()
	var at point
	p.until("aiming at "+selector, func() (err error) {
		at, err = evaluate[point](p, "("+aimJS+")("+element(selector)+")")
		return err
	})
	return at
}

func (p *Page) move(to point) {
	p.t.Helper()
	p.do("moving the mouse", chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y))
}

func (p *Page) click(at point, options ...chromedp.MouseOption) {
	p.t.Helper()
	p.move(at)
	p.do("clicking", chromedp.MouseClickXY(at.X, at.Y, options...))
}
