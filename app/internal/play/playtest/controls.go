package playtest

import (
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Controls are what the screens of both a game here and a game elsewhere offer.
type Controls interface {
	Press(tictactoe.Square)
	Undo()
	Reset()
}

// ControlsOf returns the session that plays the game on the table.
func ControlsOf(m *modes.Modes) Controls {
	if m.Playing() == modes.Remote {
		return m.Remote
	}
	return m.Match
}

// Send hands over the link that tells a friend elsewhere how the game stands.
func Send(m *modes.Modes) string {
	fragment, done := m.Remote.Link()
	done(true)
	return fragment
}
