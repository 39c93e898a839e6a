package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// actions are all quiet, until the end of a hunt makes one the likely next step.
func (s *Screen) actions(view treasure.View) []app.UI {
	playing := view.Outcome == treasure.Playing
	share := &ui.Button{ID: "share", Label: words.Say("button.share"), Icon: "share", Style: ui.Quiet, OnPress: s.share}
	last := &ui.Button{ID: "play-again", Label: words.Say("button.playAgain"), Icon: "reset", Style: ui.Quiet, Preview: s.previewPlayAgain, OnPress: s.Hunt.PlayAgain}
	switch {
	case s.Hunt.Visiting():
		last = &ui.Button{ID: "end-visit", Label: words.Say("button.done"), Icon: "check", Style: ui.Filled, OnPress: s.Hunt.EndVisit}
	case s.dayIsDone():
		share.Style = ui.Filled
	case !playing:
		last.Style = ui.Filled
	}
	switch {
	case !hasClues(view):
		return []app.UI{share, last}
	case playing:
		return []app.UI{s.flagSwitch(), &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Style: ui.Quiet, OnPress: s.Hunt.TakeHint}, share, last}
	}
	return []app.UI{&ui.Button{ID: "retry", Label: words.Say("button.retry"), Icon: "undo", Style: ui.Quiet, OnPress: s.Hunt.Retry}, share, last}
}

func (s *Screen) flagSwitch() *ui.Button {
	return &ui.Button{
		ID: "flag", Label: words.Say("button.flag"), Icon: "flag", Style: ui.Quiet,
		Switch: true, On: s.playfield().Flagging(), OnPress: s.playfield().ToggleFlagging,
	}
}
