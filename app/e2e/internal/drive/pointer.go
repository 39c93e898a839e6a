package drive

import (
	_ "embed"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	// longPress is well past the time that a page or a phone takes for a long press.
	longPress = 1200 * time.Millisecond
	// aimingTime is how long a person takes to see a control and press it.
	aimingTime = time.Second
	// quickTap is the time between taps that are made without looking again.
	quickTap = 120 * time.Millisecond
)

// aimed counts the presses that have been aimed, in all tabs.
var aimed atomic.Int64

// afterAiming returns the timestamp for a press. The page tells a double tap by
// its events' timestamps, so each press puts the clock forward instead of waiting.
func afterAiming() time.Time {
	return time.Now().Add(time.Duration(aimed.Add(1)) * aimingTime)
}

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
	p.click(p.aimAtControl(name), input.MouseButtonLeft)
}

func (p *Page) aimAtControl(name string) point {
	p.t.Helper()
	var at point
	p.until(fmt.Sprintf("aiming at %q", name), func() error {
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
	return at
}

// ClickOn clicks the first match of selector, enabled or not.
func (p *Page) ClickOn(selector string) {
	p.t.Helper()
	p.click(p.aim(selector), input.MouseButtonLeft)
}

// ClickSlowly holds the mouse button down on the first match of selector while meanwhile runs.
func (p *Page) ClickSlowly(selector string, meanwhile func()) {
	p.t.Helper()
	at := p.aim(selector)
	p.move(at)
	event := input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMousePressed, X: at.X, Y: at.Y,
		Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: timestamp(afterAiming()),
	}
	Call(p, input.DispatchMouseEvent, event)
	meanwhile()
	event.Type = input.DispatchMouseEventTypeMouseReleased
	Call(p, input.DispatchMouseEvent, event)
}

// RightClick clicks a square with the right button.
func (p *Page) RightClick(square int) {
	p.t.Helper()
	p.click(p.aim(Square(square)), input.MouseButtonRight)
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
		p.tapQuickly(p.aim(Square(square)))
	}
}

// DoubleTap taps the named control, and 120 ms later whatever is then in its
// place. It needs [Page.Phone].
func (p *Page) DoubleTap(name string) {
	p.t.Helper()
	at := p.aimAtControl(name)
	p.tapQuickly(at, at)
}

// TapQuickly aims at the first match of each selector, and then taps those
// places 120 ms apart, whatever has come to be there. It needs [Page.Phone].
func (p *Page) TapQuickly(selectors ...string) {
	p.t.Helper()
	var places []point
	for _, selector := range selectors {
		places = append(places, p.aim(selector))
	}
	p.tapQuickly(places...)
}

func (p *Page) tapQuickly(places ...point) {
	p.t.Helper()
	when := afterAiming()
	for i, at := range places {
		if i > 0 {
			p.Settle()
			when = when.Add(quickTap)
		}
		p.touch(input.DispatchTouchEventTypeTouchStart, when, &input.TouchPoint{X: at.X, Y: at.Y})
		p.touch(input.DispatchTouchEventTypeTouchEnd, when)
	}
}

func (p *Page) touch(kind input.DispatchTouchEventType, when time.Time, fingers ...*input.TouchPoint) {
	p.t.Helper()
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...), Timestamp: timestamp(when),
	})
}

// LongPress holds a finger on a square, then lifts it. It needs [Page.Phone].
func (p *Page) LongPress(square int) {
	p.t.Helper()
	at, when := p.aim(Square(square)), afterAiming()
	p.touch(input.DispatchTouchEventTypeTouchStart, when, &input.TouchPoint{X: at.X, Y: at.Y})
	// The page's own clock times the hold, so its timers fire first under any load.
	p.Run(fmt.Sprintf("await new Promise((done) => setTimeout(done, %d))", longPress.Milliseconds()))
	p.touch(input.DispatchTouchEventTypeTouchEnd, when.Add(longPress))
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

func (p *Page) click(at point, button input.MouseButton) {
	p.t.Helper()
	p.move(at)
	when := timestamp(afterAiming())
	p.do("clicking", chromedp.MouseClickXY(at.X, at.Y, func(event *input.DispatchMouseEventParams) {
		event.Button, event.Timestamp = button, when
	}))
}

func timestamp(t time.Time) input.TimeSinceEpoch { return input.TimeSinceEpoch(t.UnixMilli()) / 1000 }
