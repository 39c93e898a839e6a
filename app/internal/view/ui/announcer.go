package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// An Announcer tells of each new event once: in words for a screen reader, and by its cue.
type Announcer struct {
	app.Compo

	Host Host
	// Event is higher for each event.
	Event int
	Words string
	Cue   Cue

	told           int
	said, language string
}

// OnInit passes over whatever happened before the screen was shown.
func (a *Announcer) OnInit() { a.told = a.Event }

// OnUpdate keeps the words of the moment, so that a later change of name does not repeat them.
func (a *Announcer) OnUpdate(app.Context) {
	if language := words.Tag(); language != a.language {
		a.language, a.said = language, ""
	}
	if a.Event != a.told {
		a.told, a.said = a.Event, Afresh(a.Words, a.said)
		a.Host.Cue(a.Cue)
	}
}

// Render draws the live region.
func (a *Announcer) Render() app.UI { return Spoken("announcer", a.said) }

// Spoken is a region that screen readers read out when it changes, and that is not drawn.
func Spoken(id, text string) app.UI {
	return app.P().ID(id).Class("unseen").Aria("live", "polite").Aria("atomic", true).Text(text)
}

// Afresh returns text in a form that differs from the last, so that it is read out even if it is the same.
func Afresh(text, last string) string {
	return text + When(text != "" && text == last, "\u00a0")
}
