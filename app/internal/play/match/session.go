// Package match is what happens on a press in a game of Tic-tac-toe on this device: what Undo and
// Reset do, and when the computer and the coach are asked. It knows nothing of the screen.
package match

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Session plays the game on a table, between two people at this device or against the computer.
type Session struct {
	*table.Table

	Hints *Hints

	deps    session.Deps
	failure error
}

// New returns a session for the games on t. The computer waits for Resume.
func New(deps session.Deps, t *table.Table, c *coach.Coach) *Session {
	return &Session{Table: t, Hints: &Hints{store: deps.Store, table: t, coach: c}, deps: deps}
}

// GameChanged drops whatever was about the game as it stood before.
func (s *Session) GameChanged() {
	s.failure = nil
	s.Hints.reset()
}

// Resume lets the computer move, or try again, and fetches the outcomes if they are wanted.
func (s *Session) Resume() {
	s.resumeComputer()
	s.Hints.FetchOutcomes()
}

// Allows reports whether Press would play square.
func (s *Session) Allows(square tictactoe.Square) bool {
	return !s.ComputersTurn() && s.Position().Allows(square)
}

// Press plays square for the person on turn, if they may play it.
func (s *Session) Press(square tictactoe.Square) {
	if s.PlayWith(session.Here, int(square), s.Hints.noteIfFollowed) != nil {
		s.Note(session.Refused, int(square))
	}
}

// OpenLink shows the game in a plain link's fragment. After an error, nothing has changed.
func (s *Session) OpenLink(fragment string) error {
	linked, err := link.ReadMatch(fragment)
	if err != nil {
		return err
	}
	if last, _ := s.latestOf(linked.Variant); linked.Vs == game.SameDevice && last.Vs == game.SameDevice && last.Swapped {
		linked.Swapped = true // A link says nothing of who sits where.
		position, _ := linked.Match()
		linked.Ending = linked.MatchEnding(position)
	}
	s.OpenLinked(linked)
	return nil
}

// OpenRecord shows a game that was played somewhere else, and so adds to no score. One that is not over goes on as practice.
func (s *Session) OpenRecord(g game.Game) {
	if g.ID, g.Practice = game.NewID(s.deps.Random), !g.Over(); g.Over() {
		g.Scoring = game.Unscored
	}
	s.EndVisit()
	s.OpenAside(g)
}
