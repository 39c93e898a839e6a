package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Style is how much attention a button asks for.
type Style string

// The styles.
const (
	Plain     Style = ""
	Prominent Style = "prominent"
	// IconOnly keeps the label for screen readers and tooltips.
	IconOnly Style = "icon-only"
)

// A Button is a labelled button with an optional icon.
type Button struct {
	app.Compo

	// ID lets the loader replay a press that came before Go was ready.
	ID, Label, Icon string
	Style           Style
	Disabled        bool
	OnPress         func()
}

// Render draws the button.
func (b *Button) Render() app.UI {
	button := app.Button().Type("button").ID(b.ID).Class("button", string(b.Style)).Disabled(b.Disabled).OnClick(b.press)
	if b.Style == IconOnly {
		return button.Aria("label", b.Label).Title(b.Label).Body(Icon(b.Icon))
	}
	return button.Body(
		app.If(b.Icon != "", func() app.UI { return Icon(b.Icon) }),
		app.Span().Text(b.Label),
	)
}

func (b *Button) press(app.Context, app.Event) { b.OnPress() }

// When returns class if on, and otherwise no class.
func When(on bool, class string) string {
	if on {
		return class
	}
	return ""
}

// Link is an anchor to an address on this site.
func Link(address string) app.HTMLA {
	// go-app rewrites an "href" that starts with /web/, which may be the site's base. It leaves "HREF" alone.
	return app.A().Attr("HREF", address)
}
