package setupview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/record"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// These buttons hand a game of Gomoku to other programs.

func (s *sheet) copyButton() app.UI {
	copyMoves := func() { s.Host.CopyText(record.List(s.modes.Table.Game().Played())) }
	return &ui.Button{ID: "copy-moves", Label: words.Say("button.copyMoves"), Icon: "copy", Style: ui.Quiet, OnPress: closing(copyMoves)}
}

func (s *sheet) saveButton() app.UI {
	save := func() {
		browser.Download("gomoku-"+browser.Today().String()+".sgf", "application/x-go-sgf", record.SGF(s.modes.Table.Position()))
	}
	return &ui.Button{ID: "save-sgf", Label: words.Say("button.saveSGF"), Icon: "download", Style: ui.Quiet, OnPress: closing(save)}
}
