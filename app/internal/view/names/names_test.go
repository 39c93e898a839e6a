package names

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/words"
	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestEachVariantHasTheEnginesEnglish(t *testing.T) {
	for _, v := range tictactoe.Variants() {
		for _, part := range []struct{ name, got, want string }{
			{"name", Variant(v), v.Name()},
			{"summary", VariantSummary(v), v.Summary()},
			{"help", strings.Join(VariantHelp(v), "\n"), strings.Join(v.Help(), "\n")},
		} {
			if part.got != part.want {
				t.Errorf(`%s needs the line "variant.%s.%s": %q`, words.English, v.ID(), part.name, part.want)
			}
		}
	}
}

func TestEachOpponentAndModeHasItsWords(t *testing.T) {
	said := map[string]string{}
	for _, vs := range save.Opponents() {
		said["opponent."+string(vs)] = Opponent(vs)
	}
	for _, mode := range treasure.Modes() {
		said["mode."+string(mode)+".name"] = Mode(mode)
		said["mode."+string(mode)+".summary"] = ModeSummary(mode)
	}
	for key, text := range said {
		if text == key {
			t.Errorf("%s has no %q", words.English, key)
		}
	}
}
