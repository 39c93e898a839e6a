package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/session"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Screen) board(view treasure.View) app.UI {
	celebrate := view.Outcome == treasure.Won && s.Hunt.Latest().Kind == session.Moved
	b := &board.Board{
		Label:     words.Say("hunt.board"),
		Class:     "map",
		Size:      view.Size,
		Cells:     s.cells(view),
		Numbered:  s.Settings.Numbers,
		Overlay:   func() []app.UI { return []app.UI{app.If(celebrate, ui.Confetti)} },
		OnPress:   s.press,
		OnPreview: s.previewPress,
		Preview:   &s.preview,
	}
	if hasClues(view) {
		b.Class += " clues"
		if _, hinted := s.Hunt.Hint(); hinted {
			b.Class += " hinted"
		}
		b.OnPoint = func(pointed board.Pointed) { s.pointed = pointed }
		b.OnFlag = func(index int) { s.Hunt.ToggleFlag(treasure.Square(index)) }
	}
	return b
}

func (s *Screen) press(index int) {
	square, view := treasure.Square(index), s.Hunt.View()
	if index >= len(view.Tiles) || !hasClues(view) || view.Outcome != treasure.Playing {
		s.Hunt.Press(square)
		return
	}
	switch tile := view.Tiles[index]; {
	case tile.Dug:
		s.pointed = board.Pointed{Index: index, On: true}
		s.Host.Remark(words.Say("hunt.thisTree", words.Args{"numbers": numbers(tile)}))
	case s.Hunt.Flagging():
	case s.Hunt.Flagged(square):
		s.Host.Remark(words.Say("hunt.hasFlag"))
	case !tile.Diggable:
		s.Host.Remark(words.Say("hunt.tooFar"))
	}
	s.Hunt.Press(square)
	if s.Hunt.Latest().Kind == session.Moved {
		s.pointed.On = false // A new tree lights nothing up until it is asked to.
	}
}
