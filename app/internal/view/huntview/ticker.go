package huntview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A ticker is a text that changes by itself, and redraws nothing else as it does.
type ticker struct {
	app.Compo

	ID string
	// Read returns the text, and for how long it will hold.
	Read func() (string, time.Duration)
}

// CompoID keeps one ticker from taking over another's timer.
func (t *ticker) CompoID() string { return t.ID }

// OnMount starts a timer that stops with the component, as go-app drops a call to one that is no longer on show.
func (t *ticker) OnMount(ctx app.Context) {
	_, lasts := t.Read()
	ctx.After(lasts, t.OnMount)
}

func (t *ticker) Render() app.UI {
	text, _ := t.Read()
	return app.Span().ID(t.ID).Text(text)
}
