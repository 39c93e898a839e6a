package recordsview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// puzzles counts those solved in each variant. It is nil until one is.
func puzzles(saves *store.Store) app.UI {
	var rows []app.UI
	for _, v := range puzzle.Variants() {
		solved, longest := 0, 0
		for win := 1; win <= protocol.MaxWin(v); win++ {
			if n := saves.Solved(v, win); n > 0 {
				solved, longest = solved+n, win
			}
		}
		if solved > 0 {
			rows = append(rows, row(names.Variant(v), app.Text(solved), app.Text(words.Say("puzzle.winIn", words.Args{"n": longest}))))
		}
	}
	if rows == nil {
		return nil
	}
	return ui.Section(words.Say("puzzle.title"), table(rows, words.Say("records.game"), words.Say("records.solved"), words.Say("records.hardest")))
}
