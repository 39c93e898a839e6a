package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
)

func TestTidyWritesWhatTheDOMWouldHold(t *testing.T) {
	element := app.Button().Title(`a "b" & c`).Aria("current", true).Disabled(false).Hidden(true).Body(app.B().Text("1"), app.Text(" win"))
	want := `<button aria-current="true" hidden title="a &#34;b&#34; &amp; c"><b>1</b> win</button>`
	if got := tidy(app.HTMLString(element)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPagesAreTheSameEveryTimeAndStayUnderTheirBase(t *testing.T) {
	pages := render("/web/")
	if !slices.Equal(pages, render("/web/")) {
		t.Error("two renderings differ")
	}
	squares := map[string]int{"tictactoe": 9, "treasure": 9}
	for _, page := range pages {
		for _, other := range pages {
			if !strings.Contains(page.Body, `href="/web/`+other.Path+`"`) {
				t.Errorf("%s lacks the link to %s: %s", page.Name, other.Name, page.Body)
			}
		}
		if got := strings.Count(page.Body, "data-cell="); got != squares[page.Name] {
			t.Errorf("%s has %d squares, want %d", page.Name, got, squares[page.Name])
		}
	}
}
