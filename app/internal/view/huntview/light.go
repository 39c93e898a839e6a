package huntview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// An explanation is a few sentences, and the squares that they speak of. A phrase written "[a|this 2]" is
// lit as the squares in lights[0] are, and likewise for b and c, so that no sentence needs a key.
type explanation struct {
	text string
	// lights has the clues that are read, the squares that they bear on, and those that are then settled.
	lights [3][]treasure.Square
	// safe and bombs are known from before.
	safe, bombs []treasure.Square
}

// eachPhrase visits the text in order. A plain stretch has the light -1.
func (e *explanation) eachPhrase(visit func(phrase string, light int)) {
	for rest := e.text; rest != ""; {
		var plain, marked string
		plain, rest, _ = strings.Cut(rest, "[")
		marked, rest, _ = strings.Cut(rest, "]")
		visit(plain, -1)
		if letter, phrase, found := strings.Cut(marked, "|"); found {
			visit(phrase, strings.Index("abc", letter))
		}
	}
}

func lightClass(light int) string { return "light-" + "abc"[light:light+1] }

// say draws the sentences. A screen reader also hears which squares each phrase stands for.
func (e *explanation) say(size int, star string) app.UI {
	var phrases []app.UI
	var places []string
	e.eachPhrase(func(phrase string, light int) {
		if light < 0 {
			phrases = append(phrases, app.Span().Text(phrase))
			return
		}
		phrases = append(phrases, app.Elem("b").Class(lightClass(light)).Text(phrase))
		var coordinates []string
		for _, square := range e.lights[light] {
			coordinates = append(coordinates, board.Coordinates(int(square), size))
		}
		places = append(places, words.Say("clue.phraseAt", words.Args{"phrase": phrase, "coordinates": words.Notes(coordinates...)}))
	})
	return ui.CoachSaying(app.Span().Body(phrases...), star, places...)
}

// light marks the squares that the sentences speak of.
func (e *explanation) light(cells []board.Cell) {
	for _, square := range e.safe {
		reveal(&cells[square], "tick", "square.ticked")
	}
	for _, square := range e.bombs {
		reveal(&cells[square], "bomb", "square.mustBeBomb")
	}
	e.eachPhrase(func(phrase string, light int) {
		for i := 0; light >= 0 && i < len(e.lights[light]); i++ {
			c := &cells[e.lights[light][i]]
			if c.Blank = false; c.Art == treasure.Hidden.String() {
				c.Art = ""
			}
			c.Note("lit "+lightClass(light), phrase)
		}
	})
}

// reveal draws what is known of an undug square.
func reveal(c *board.Cell, art string, note words.Key) {
	if c.Mark == treasure.Hidden.String() {
		c.Art, c.Blank = art, false
		c.Note("lit", words.Say(note))
	}
}
