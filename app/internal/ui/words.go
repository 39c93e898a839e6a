package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Count returns a number with its noun: "1 game", "2 games".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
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
