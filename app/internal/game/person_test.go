package game_test

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"pgregory.net/rapid"
)

func TestANameIsTwentyCharactersAsAReaderCountsThem(t *testing.T) {
	for _, character := range []string{"a", "e\u0301", "👩‍👩‍👧", "🇳🇿", "👩🏽‍❤️‍💋‍👨🏿", "한", "क्षि", "ع"} {
		if got := game.ClipName(strings.Repeat(character, 25)); got != strings.Repeat(character, 20) {
			t.Errorf("25 of %s became %s", character, got)
		}
	}
}

func TestANameShowsOnlyWhatCanBeSeen(t *testing.T) {
	for typed, want := range map[string]string{
		"   ":                                "",
		"\u200b\u200d":                       "",
		" Ada \n Lee ":                       "Ada Lee",
		"\u202eAda\x00":                      "Ada",
		"Ad" + strings.Repeat("\u0301", 500): "A",
	} {
		if got := (game.Person{Name: game.ClipName(typed)}).Shown(); got != want {
			t.Errorf("%q shows as %q, want %q", typed, got, want)
		}
	}
}

func TestAClippedNameNeedsNoMoreClipping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if name := game.ClipName(rapid.String().Draw(t, "typed")); game.ClipName(name) != name {
			t.Errorf("%q became %q", name, game.ClipName(name))
		}
	})
}
