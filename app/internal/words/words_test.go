package words_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/words"
	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestArgumentsAndPluralsAreFilledIn(t *testing.T) {
	date := treasure.DateOf(2026, 9, 4)
	for _, c := range []struct{ got, want string }{
		{words.Say("button.undo"), "Undo"},
		{words.Say("player.wins", words.Args{"n": 0}), "0 wins"},
		{words.Say("player.wins", words.Args{"n": 1}), "1 win"},
		{words.Date(date, words.Full), "4 Sep 2026"},
		{words.SayIn(words.Catalogue{"on": {"other": "On {date:short}"}}, "on", words.Args{"date": date}), "On 4 Sep"},
		{words.Say("player.namesake", words.Args{"name": "{mark} {", "mark": "X"}), "{mark} { (X)"},
		{words.Say("player.namesake", words.Args{"name": "Ann"}), "Ann ({mark})"},
		{words.Say("notice.badLink", words.Args{"reason": words.Error{Key: "square.empty"}}), "That link can't be opened: empty."},
		{words.Say("no.such.key"), "no.such.key"},
		{words.Sentences("", "One.", "", "Two."), "One. Two."},
		{words.Notes("X", "", "star"), "X, star"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestAnotherLanguageOrdersItsOwnSentences(t *testing.T) {
	other := words.Catalogue{"played": {"other": "{date}: {name}"}}
	if got := words.SayIn(other, "played", words.Args{"name": "Ann", "date": treasure.DateOf(2026, 1, 2)}); got != "2 Jan 2026: Ann" {
		t.Errorf("got %q", got)
	}
}

func TestAroundLeavesOutOneArgument(t *testing.T) {
	before, after := words.Around("readOut.wins", "n", words.Args{"name": "{n}", "n": 1, "mark": "O"})
	if before != "{n} has " || after != " win, playing O." {
		t.Errorf("got %q and %q", before, after)
	}
}

func TestErrorsMatchByKey(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", words.Error{Key: "a", Args: words.Args{"n": 1}})
	if !errors.Is(err, words.Error{Key: "a"}) || errors.Is(err, words.Error{Key: "b"}) {
		t.Error("want a match of the same key, and of no other")
	}
}
