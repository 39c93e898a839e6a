package drive

import (
	"time"

	"github.com/chromedp/cdproto/input"
)

// A Finger is down on the screen.
type Finger struct {
	page *Page
	at   point
	when time.Time
}

// Land puts a finger on a square, and leaves it there. It needs [Page.Phone].
func (p *Page) Land(square int) *Finger {
	p.t.Helper()
	f := &Finger{p, p.aim(Square(square)), afterAiming()}
	p.touch(input.DispatchTouchEventTypeTouchStart, f.when, &input.TouchPoint{X: f.at.X, Y: f.at.Y})
	return f
}

// Slide puts a finger on a square and at once moves it to the first match of selector. It needs [Page.Phone].
func (p *Page) Slide(square int, selector string) *Finger {
	p.t.Helper()
	to := p.aim(selector)
	f := p.Land(square)
	f.moveTo(to)
	return f
}

// SlideTo moves the finger to the first match of selector.
func (f *Finger) SlideTo(selector string) {
	f.page.t.Helper()
	f.moveTo(f.page.aim(selector))
}

func (f *Finger) moveTo(to point) {
	f.page.t.Helper()
	f.at = to
	f.page.touch(input.DispatchTouchEventTypeTouchMove, f.when, &input.TouchPoint{X: to.X, Y: to.Y})
}

// Spread lands a second finger beside this one, and moves the two apart.
func (f *Finger) Spread() {
	f.page.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for apart := 0.0; apart <= 80; apart += 20 {
		f.page.touch(kind, f.when, &input.TouchPoint{X: f.at.X - apart, Y: f.at.Y}, &input.TouchPoint{X: f.at.X + 40 + apart, Y: f.at.Y})
		kind = input.DispatchTouchEventTypeTouchMove
	}
}

// Lift takes every finger off the screen.
func (f *Finger) Lift() {
	f.page.t.Helper()
	f.page.touch(input.DispatchTouchEventTypeTouchEnd, f.when.Add(quickTap))
}
