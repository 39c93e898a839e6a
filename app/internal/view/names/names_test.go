package names

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func TestEachVariantOpponentAndModeHasItsWords(t *testing.T) {
	said := map[string]string{}
	for _, v := range tictactoe.Variants() {
		said["variant."+v.ID()+".name"] = Variant(v)
		said["variant."+v.ID()+".summary"] = VariantSummary(v)
		said["variant."+v.ID()+".help"] = strings.Join(VariantHelp(v), "\n")
	}
	for _, vs := range game.Opponents() {
		said["opponent."+string(vs)] = Opponent(vs)
	}
	for _, mode := range treasure.Modes() {
		said["mode."+string(mode)+".name"] = Mode(mode)
		said["mode."+string(mode.Size())+".summary"] = ModeSummary(mode)
		said["size."+string(mode.Size())] = Size(mode)
	}
	for key, text := range said {
		if text == key {
			t.Errorf("%s has no %q", words.English, key)
		}
	}
}
