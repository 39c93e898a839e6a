package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Count returns a number with its noun: "1 game", "2 games".
func Count(n int, one, many string) string { return strconv.Itoa(n) + " " + Noun(n, one, many) }

// Noun returns the form that goes with n.
func Noun(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Status is the line above the board. Tools read the outcome from it.
func Status(outcome string, body ...app.UI) app.UI {
	return app.P().ID("status").Role("status").DataSet("outcome", outcome).Body(body...)
}

// Announcer is read out by screen readers whenever number changes, even with the same text.
func Announcer(number int, text string) app.UI {
	if text != "" && number%2 == 1 {
		text += "\u00a0"
	}
	return app.P().ID("announcer").Class("unseen").Aria("live", "polite").Aria("atomic", true).Text(text)
}

// Paragraphs draws a paragraph for each text.
func Paragraphs(texts []string) app.UI {
	return app.Range(texts).Slice(func(i int) app.UI { return app.P().Text(texts[i]) })
}

// Coached holds a screen's side matter, and what the coach says, if anything.
// On a phone the words take the side matter's place, so that the board stays put.
func Coached(side app.UI, words, starPlace string) app.UI {
	return app.Div().Class("side", When(words != "", "coached")).Body(
		side,
		app.P().ID("coach").Aria("live", "polite").Aria("atomic", true).Body(
			app.Span().Text(words),
			app.Span().Class("unseen").Text(When(starPlace != "", " The star is in "+starPlace+".")),
		),
	)
}

// Practice labels a game that counts for nothing, and gives the way out of it.
func Practice(label, leave string, onLeave func()) app.UI {
	return app.Section().Class("setup practice").Body(app.P().Text(label), &Button{ID: "end-practice", Label: leave, OnPress: onLeave})
}
