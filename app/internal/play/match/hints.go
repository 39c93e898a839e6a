package match

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

// HintState is how far a hint has got.
type HintState int

// The states. Every move returns to NoHint.
const (
	NoHint HintState = iota
	// Searching is after a hint has been asked for, until it comes.
	Searching
	Hinting
)

// Hints is the coach's help during a game: the best move, and what comes of each square.
type Hints struct {
	store *store.Store
	table *table.Table
	coach *coach.Coach

	state HintState
	// Each answer is asked for at most once in a position.
	hint     answer[analysis.Advice]
	outcomes answer[[]analysis.Prospect]
}

type answer[T any] struct {
	asked, arrived bool
	value          T
}

func (h *Hints) reset() { *h = Hints{store: h.store, table: h.table, coach: h.coach} }

// State returns how far the hint has got.
func (h *Hints) State() HintState { return h.state }

// Available reports whether a person is on turn.
func (h *Hints) Available() bool {
	g := h.table.Position()
	return !g.Over() && h.table.Holder(g.Turn()) == session.Here
}

// Toggle asks for a hint, or puts away the one on show.
func (h *Hints) Toggle() {
	switch {
	case !h.Available():
	case h.state != NoHint:
		h.state = NoHint
		h.coach.CloseSideline()
	case h.hint.arrived:
		h.state = Hinting
	case h.hint.asked:
		h.state = Searching
	default:
		h.state, h.hint.asked = Searching, true
		h.table.AskEngine(protocol.Request{Ask: protocol.AskHint}, h.receive)
	}
}

func (h *Hints) receive(reply protocol.Reply, err error) {
	if err == nil && (reply.Hint == nil || !coach.AdviceFits(*reply.Hint, h.table.Position().Position)) {
		err = table.ErrBadReply
	}
	h.coach.Report(err)
	if err != nil {
		h.state, h.hint.asked = NoHint, false
		return
	}
	h.hint.value, h.hint.arrived = *reply.Hint, true
	if h.state == Searching {
		h.state = Hinting
	}
}

// Shown returns the hint on show, or nil.
func (h *Hints) Shown() *analysis.Advice {
	if h.state != Hinting {
		return nil
	}
	return &h.hint.value
}

// ToggleWhy plays out what follows the hint on show, or puts that away.
func (h *Hints) ToggleWhy() {
	switch {
	case h.coach.Sideline() != nil:
		h.coach.CloseSideline()
	case h.state == Hinting:
		h.coach.OpenSideline(coach.HintedMove, h.table.Position(), h.hint.value.Square)
	}
}

// noteIfFollowed records the move that is being stored, if it is the one that the hint gave.
func (h *Hints) noteIfFollowed(branch *game.Branch) {
	played := branch.Played()
	if move := len(played); h.hint.arrived && played[move-1] == int(h.hint.value.Square) && !slices.Contains(branch.HintedMoves, move) {
		branch.HintedMoves = append(slices.Clip(branch.HintedMoves), move)
	}
}
