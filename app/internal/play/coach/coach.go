// Package coach holds what hints and the review share: the sideline that shows why a move is good
// or bad, the checks on the engine's advice, and the coach's last failure. It knows nothing of the screen.
package coach

import (
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
)

// A Coach is what hints and the review have in common, for the game on a table.
type Coach struct {
	deps     session.Deps
	table    *table.Table
	sideline *Sideline
	failure  error
	// dismissed is set from when the player dismisses a failure until the coach next answers.
	dismissed bool
}

// New returns a coach with nothing on show.
func New(deps session.Deps, t *table.Table) *Coach { return &Coach{deps: deps, table: t} }

// GameChanged drops whatever was about the game as it stood before.
func (c *Coach) GameChanged() { c.sideline, c.failure = nil, nil }

// Failure returns why the coach did not answer, if it did not.
func (c *Coach) Failure() error { return c.failure }

// DismissFailure puts the failure away.
func (c *Coach) DismissFailure() { c.failure, c.dismissed = nil, true }

// Report records how a question that the player asked has gone. err is nil if it was answered.
func (c *Coach) Report(err error) { c.failure, c.dismissed = err, c.dismissed && err != nil }

// ReportUnlessDismissed is Report for a question that is asked on every move, whose failure would otherwise keep coming back.
func (c *Coach) ReportUnlessDismissed(err error) {
	if err == nil || !c.dismissed {
		c.Report(err)
	}
}
