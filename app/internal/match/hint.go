package match

import (
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// coaching is what the coach has been asked, and has said, about the position on show.
type coaching struct {
	hintWanted    bool
	hint          *protocol.Advice
	outcomesAsked bool
	outcomes      []protocol.Prospect
	review        *Review
}

// CanHint reports whether a person is on turn.
func (t *Table) CanHint() bool { return !t.game.Over() && !t.computersTurn() }

// ToggleHint asks for a hint, or puts away the one on show.
func (t *Table) ToggleHint() {
	if t.hintWanted = !t.hintWanted && t.CanHint(); !t.hintWanted || t.hint != nil {
		return
	}
	request := t.request()
	request.Ask = protocol.AskHint
	t.ask(request, func(reply protocol.Reply) { t.hint = reply.Hint })
}

// Hint reports whether one is wanted, and returns it once it has come.
func (t *Table) Hint() (advice *protocol.Advice, wanted bool) {
	if !t.hintWanted {
		return nil, false
	}
	return t.hint, true
}

// Outcomes returns what comes of each square, if that is wanted and has come.
func (t *Table) Outcomes() []protocol.Prospect {
	if !t.needs.Store.Settings.Get().Outcomes {
		return nil
	}
	return t.outcomes
}

// FollowSettings fetches the outcomes if the settings ask for them.
func (t *Table) FollowSettings(settings save.Settings) {
	if settings.Outcomes && !t.outcomesAsked && t.game.Variant().Solved() && t.CanHint() {
		t.outcomesAsked = true
		request := t.request()
		request.Ask = protocol.AskOutcomes
		t.ask(request, func(reply protocol.Reply) { t.outcomes = reply.Outcomes })
	}
}
