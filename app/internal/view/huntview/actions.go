package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// actions are all quiet, until the end of a hunt makes one the likely next step.
func (s *Screen) actions(view treasure.View) []app.UI {
	playing := view.Outcome == treasure.Playing
	share, last := ui.ShareButton(s.share), s.playAgainButton(s.Hunt.PlayAgain)
	last.Preview = s.previewPlayAgain
	switch {
	case s.Hunt.Visiting():
		last = &ui.Button{ID: "end-visit", Label: words.Say("button.done"), Icon: "check", Style: ui.Filled, OnPress: s.Hunt.EndVisit}
	case s.dayIsDone():
		if mode, waits := s.Hunt.NextMap(); waits {
			last = s.nextMapButton(mode)
		} else {
			share.Style = ui.Filled
		}
	case !playing:
		last.Style = ui.Filled
	}
	switch {
	case !view.HasClues():
		return []app.UI{share, last}
	case !playing:
		return []app.UI{&ui.Button{ID: "retry", Label: words.Say("button.retry"), Icon: "undo", Style: ui.Quiet, OnPress: s.Hunt.Retry}, share, last}
	}
	note := s.toolSwitch(hunt.Pencil, "note", words.Say("button.note"))
	tools := []app.UI{s.flagSwitch(), note, &ui.Button{ID: "hint", Label: words.Say("button.hint"), Icon: "hint", Style: ui.Quiet, OnPress: s.Hunt.TakeHint}}
	if s.Hunt.InDailyAttempt() {
		return tools
	}
	return append(tools, last)
}

func (s *Screen) playAgainButton(onPress func()) *ui.Button {
	return &ui.Button{ID: "play-again", Label: words.Say("button.playAgain"), Icon: "reset", Style: ui.Quiet, OnPress: onPress}
}

func (s *Screen) nextMapButton(mode treasure.Mode) *ui.Button {
	label := words.Say("button.todaysMap")
	if date, _ := s.Hunt.Game().Date(); date == s.Hunt.Today() {
		label = words.Say("button.nextMap", words.Args{"size": names.Size(mode)})
	}
	return &ui.Button{ID: "daily", Label: label, Style: ui.Filled, OpensBoard: true, OnPress: func() { s.Hunt.ChooseMode(mode) }}
}

func (s *Screen) flagSwitch() *ui.Button {
	return s.toolSwitch(hunt.Flags, "flag", words.Say("button.flag"))
}

// toolSwitch has an icon of the same name as its ID.
func (s *Screen) toolSwitch(tool hunt.Tool, id, label string) *ui.Button {
	return &ui.Button{
		ID: id, Label: label, Icon: id, Style: ui.Quiet, Switch: true, On: s.playfield().Tool() == tool,
		OnPress: func() { s.playfield().ToggleTool(tool) },
	}
}

// sheetActions are those that a Clue Hunt leaves off its screen.
func (s *Screen) sheetActions() app.UI {
	g := s.Hunt.Game()
	closing := func(act func()) func() { return func() { browser.CloseDialog(); act() } }
	_, waits := s.Hunt.NextMap()
	var buttons []app.UI
	if g.Mode != treasure.Classic && !g.Over() {
		buttons = append(buttons, ui.ShareButton(closing(s.share)))
	}
	if s.Hunt.InDailyAttempt() || s.dayIsDone() && waits {
		buttons = append(buttons, s.playAgainButton(closing(s.Hunt.PlayAgain)))
	}
	return app.If(buttons != nil && s.Hunt.Tour() == nil, func() app.UI { return app.Div().Class("actions").Body(buttons...) })
}
