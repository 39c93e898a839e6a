package frame

import (
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// ReviewButton opens the review of a finished game. One with no moves has none.
func ReviewButton(hasMoves bool, onPress func()) *ui.Button {
	return &ui.Button{ID: "review", Label: words.Say("button.review"), Icon: "review", Style: ui.Quiet, Disabled: !hasMoves, OnPress: onPress}
}

// ShareGame hands over a plain link to the game on the table.
func (f *Frame) ShareGame() { f.Host.Share("", link.ToGame(f.Table.Game())) }
