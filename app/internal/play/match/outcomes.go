package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// Outcomes returns what comes of each square, if that is wanted and has come.
func (h *Hints) Outcomes() []analysis.Prospect {
	if !h.store.Settings.Get().Outcomes.On {
		return nil
	}
	return h.outcomes.value
}

// ToggleOutcomes switches the setting that shows what comes of each square.
func (h *Hints) ToggleOutcomes() {
	h.store.Settings.Update(func(s *store.Settings) { s.Outcomes.Toggle() })
	h.FetchOutcomes()
}

// FetchOutcomes asks what comes of each square, if the settings want that shown.
func (h *Hints) FetchOutcomes() {
	game := h.table.Position()
	if !h.store.Settings.Get().Outcomes.On || h.outcomes.asked || !game.Variant().Solved() || !h.Available() {
		return
	}
	h.outcomes.asked = true
	h.table.AskEngine(protocol.Request{Ask: protocol.AskOutcomes}, func(reply protocol.Reply, err error) {
		if err == nil && slices.ContainsFunc(reply.Outcomes, func(p analysis.Prospect) bool { return !game.Allows(p.Square) }) {
			err = table.ErrBadReply
		}
		h.coach.ReportUnlessDismissed(err)
		if err == nil {
			h.outcomes.value = reply.Outcomes
		}
	})
}
