package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
)

// A redrawHook calls Before ahead of each redraw of its Content, and adds no element.
// The shell cannot do that itself, as go-app gives the root component no OnUpdate for a redraw.
type redrawHook struct {
	app.Compo

	Before  func()
	Content func() app.UI
}

func (h *redrawHook) OnUpdate(app.Context) { h.Before() }

func (h *redrawHook) Render() app.UI { return h.Content() }

// beforeRedraw looks after the things that follow each drawing, but lie outside the elements that go-app draws.
func (s *shell) beforeRedraw() {
	s.keepFocus()
	s.applyAttention()
	s.watchMap()
	if s.afterRedraw != nil {
		s.afterRedraw(s.keepHistory)
	}
}

// watchMap runs a Clue Hunt's clock while its map is in view.
func (s *shell) watchMap() {
	if inView := s.Page == huntPage && s.dialog == noDialog && !s.hidden; inView || s.watching {
		s.watching = inView
		s.hunt().Watch(inView)
	}
}

// keepFocus sends the focus to the board if this redraw removes or disables what has it.
func (s *shell) keepFocus() {
	if s.afterRedraw != nil {
		s.focus.Note()
		s.afterRedraw(func() { s.focus.Rescue(board.TabStop) })
	}
}
