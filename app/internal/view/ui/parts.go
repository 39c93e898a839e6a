package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Status is the line above the board. Tools read the outcome from it.
func Status(outcome string, body ...app.UI) app.UI {
	return app.P().ID("status").Role("status").DataSet("outcome", outcome).Body(body...)
}

// Placeholder stands in for something that comes and goes. Without it go-app would replace
// the controls that follow, and they would lose the focus, or a click that has begun.
func Placeholder() app.UI { return app.Span().Hidden(true) }

// Section is a part of a dialog or a page, under a heading.
func Section(title string, body ...app.UI) app.UI {
	return app.Elem("section").Body(append([]app.UI{app.Elem("h3").Text(title)}, body...)...)
}

// Rules is a game's help: a picture, a name and some paragraphs.
func Rules(picture app.UI, name string, paragraphs []string) app.UI {
	return app.Elem("section").Class("rules").Body(
		picture,
		app.Elem("h3").Text(name),
		app.Range(paragraphs).Slice(func(i int) app.UI { return app.P().Text(paragraphs[i]) }),
	)
}

// Coach is a line of advice. Screen readers also hear the coordinates of its star, if it has one, and the unseen sentences.
func Coach(advice, star string, unseen ...string) app.UI {
	return CoachSaying(app.Span().Text(advice), star, unseen...)
}

// CoachSaying is Coach for advice that is more than plain text.
func CoachSaying(advice app.UI, star string, unseen ...string) app.UI {
	if star != "" {
		star = words.Say("board.starAt", words.Args{"coordinates": star})
	}
	spoken := words.Sentences(star, words.Sentences(unseen...))
	return app.P().ID("coach").Aria("live", "polite").Aria("atomic", true).Body(
		advice,
		app.Span().Class("unseen").Text(When(spoken != "", " "+spoken)),
	)
}

// Practice labels a game that counts for nothing, and gives the way out of it.
func Practice(label string, onEnd func()) app.UI {
	return app.Elem("section").Class("aside practice").Body(
		app.P().Text(label),
		&Button{ID: "end-practice", Label: words.Say("button.endPractice"), OnPress: onEnd},
	)
}

// Link is an anchor to an address on this site.
func Link(address string) app.HTMLElem {
	// go-app rewrites an "href" that starts with /web/, which may be the site's base. It leaves "HREF" alone.
	return app.Elem("a").Attr("HREF", address)
}

// Page is a screen that is read and scrolled. The style sheet lays its title in the top bar.
func Page(class, title string, body ...app.UI) app.UI {
	return app.Div().Class("page", class).Body(append([]app.UI{app.Elem("h2").Class("page-title").Text(title)}, body...)...)
}

// ShareButton is the same on every screen.
func ShareButton(onPress func()) *Button {
	return &Button{ID: "share", Label: words.Say("button.share"), Icon: "share", Style: Quiet, OnPress: onPress}
}
