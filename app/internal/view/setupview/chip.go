// Package setupview is Tic-tac-toe's chip, and the sheet that chooses a variant, an opponent and who starts.
package setupview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Chip says what is on the table, and opens the sheet.
func Chip(f *frame.Frame, m *modes.Modes, onInvite func(remote.Terms), onOpenGame func()) app.UI {
	return &ui.Chip{
		Label: words.Say("setup.chip", words.Args{"game": names.Variant(m.Table.Position().Variant()), "detail": opponent(m)}),
		Title: words.Say("setup.chooseVariant"),
		Content: func() app.UI {
			return &sheet{Host: f.Host, frame: f, modes: m, onInvite: onInvite, onOpenGame: onOpenGame}
		},
	}
}

func opponent(m *modes.Modes) string {
	switch g := m.Table.Game(); {
	case g.Vs == game.SameDevice:
		return words.Say("setup.twoPlayers")
	case g.Vs != game.Remote:
		return names.Level(g.Vs)
	case m.Remote.Live():
		return words.Say("setup.live")
	}
	return words.Say("setup.byMessage")
}
