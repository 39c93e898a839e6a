package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A playfield is what the board shows and takes presses for: the hunt, or the guided map that lies over it.
type playfield interface {
	View() treasure.View
	Digs() []int
	Press(treasure.Square)
	Peek(treasure.Square) (treasure.Tile, bool)
	NoteOn(treasure.Square) hunt.Note
	ToggleFlag(treasure.Square)
	Tool() hunt.Tool
	ToggleTool(hunt.Tool)
}

func (s *Screen) playfield() playfield {
	if tour := s.Hunt.Tour(); tour != nil {
		return tour
	}
	return s.Hunt
}

func (s *Screen) board(view treasure.View) app.UI {
	celebrate := view.Outcome == treasure.Won && s.Hunt.Latest().Kind == session.Moved && s.guessOnShow() == nil
	found, scene := view.Outcome == treasure.Won && s.guessOnShow() == nil, sceneOf(s.Hunt.Game().Setup)
	overlay := []app.UI{drawing("land", view.Size, scene.island(view.Size))}
	if found && view.HasClues() {
		overlay = append(overlay, drawing("way", view.Size, route(&view, s.playfield().Digs())))
	}
	b := &board.Board{
		Label:     words.Say("hunt.board"),
		Class:     "map " + scene.season(),
		Size:      view.Size,
		Cells:     s.cells(view),
		Numbered:  s.Settings.Numbers.On,
		SecondTap: s.Settings.SecondTap.On && s.playfield().Tool() == hunt.Spade,
		Moment:    s.Hunt.Latest().Number,
		Overlay:   func() []app.UI { return append(overlay, app.If(celebrate, ui.Confetti)) },
		OnPress:   s.press,
		OnPreview: s.previewPress,
		Preview:   &s.preview,
	}
	if view.HasClues() {
		b.Class += " clues" + ui.When(found, " found")
		if _, hinted := s.Hunt.Hint(); hinted && s.Hunt.Tour() == nil {
			b.Class += " hinted"
		}
		b.OnPoint = func(pointed board.Pointed) { s.pointed = pointed }
		b.OnFlag = func(index int) { s.playfield().ToggleFlag(treasure.Square(index)) }
		if s.Hunt.Tour() == nil {
			b.OnNote = func(index int) { s.Hunt.CycleNote(treasure.Square(index)) }
		}
	}
	return b
}

func (s *Screen) press(index int) {
	if tour := s.Hunt.Tour(); tour != nil {
		tour.Press(treasure.Square(index))
		return
	}
	square, view := treasure.Square(index), s.Hunt.View()
	if index >= len(view.Tiles) || !view.HasClues() || view.Outcome != treasure.Playing {
		s.Hunt.Press(square)
		return
	}
	switch tile := view.Tiles[index]; {
	case tile.Dug:
		s.pointed = board.Pointed{Index: index, On: true}
		s.Host.Remark(board.Sentence(describe(tile)))
	case s.Hunt.Tool() != hunt.Spade:
	case s.Hunt.NoteOn(square) == hunt.Flag:
		s.Host.Remark(words.Say("hunt.hasFlag"))
	case !tile.Diggable:
		s.Host.Remark(words.Say("hunt.tooFar"))
	}
	s.Hunt.Press(square)
	if s.Hunt.Latest().Kind == session.Moved {
		s.pointed.On = false // A new clue lights nothing up until it is asked to.
	}
}
