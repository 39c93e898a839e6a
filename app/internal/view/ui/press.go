package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
)

// Press handles a click in two frames, so that the finger gets its answer in the first. That one
// has only what preview draws; act, with its saving and the redraw of the page, follows the paint.
// preview may be nil, and reports whether it drew anything.
func Press(ctx app.Context, click app.Event, preview func() bool, act func()) {
	// On the window, go-app would look for a link in each of the target's ancestors, at two calls to the browser apiece.
	browser.StopPropagation(click)
	if !browser.AwaitingPaint() && (preview == nil || !browser.ByPointer(click) || !preview()) {
		act()
		return
	}
	ctx.PreventUpdate()
	browser.AfterPaint(func() { ctx.Dispatch(func(app.Context) { act() }) })
}
