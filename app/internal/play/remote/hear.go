package remote

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
)

// Comparison is how a message compares with the game as this device has it.
type Comparison int

// The comparisons.
const (
	// InSync has the same moves.
	InSync Comparison = iota
	// Ahead has one more move, by the friend.
	Ahead
	// Behind is older than the game.
	Behind
	// Own was sent from this side.
	Own
	// Rewrites has other moves in place of earlier ones.
	Rewrites
	// MovesForUs has moves for this side that were not made here.
	MovesForUs
	// Stranger comes from someone other than the game's friend.
	Stranger
)

// Refused reports whether nothing is taken from such a message.
func (c Comparison) Refused() bool { return c > Behind }

// Hear returns the game after a friend's message. A new move is returned apart, for the session to play.
// Messages can be lost, repeated and reordered, so each says everything, and none takes a game backwards.
func Hear(g game.Game, m *link.Message) (heard game.Game, move []int, comparison Comparison) {
	switch {
	case table.IsLocal(g) || m.Variant != g.Variant:
		return g, nil, Rewrites
	case m.Side == g.Side(game.First):
		return g, nil, Own
	case g.PeerID != "" && m.From != g.PeerID:
		// A sender who has the next move may be the same friend in another browser. Only that move is taken.
		if g.Over() || g.Request.Moves > 0 || endsEarly(m) || compare(g, m) != Ahead {
			return g, nil, Stranger
		}
		return g, m.Moves[len(m.Moves)-1:], Ahead
	}
	heard = g
	if m.TakeBacks == g.TakeBacks+1 && g.Request.Moves > 0 {
		heard.TakeBack(g.Request.Moves)
	}
	if comparison = compare(heard, m); comparison.Refused() {
		return g, nil, comparison
	}
	heard.PeerID = m.From
	if m.Declined >= heard.Request.Number || comparison == Ahead {
		heard.Request.Moves = 0
	}
	hearEnding(&heard, m)
	switch {
	case comparison != Ahead:
	case endedEarly(heard): // The move decides nothing, but both should end with the same board.
		heard.Moves, heard.Undone = m.Moves, 0
	default:
		move = m.Moves[len(m.Moves)-1:]
	}
	return heard, move, comparison
}

func compare(g game.Game, m *link.Message) Comparison {
	played := g.Played()
	switch {
	case m.TakeBacks < g.TakeBacks:
		return Behind
	case m.TakeBacks > g.TakeBacks:
		return Rewrites
	case slices.Equal(m.Moves, played):
		return InSync
	case played.StartWith(m.Moves):
		return Behind
	case !m.Moves.StartWith(played):
		return Rewrites
	case !g.FirstsTurn() && len(m.Moves) == len(played)+1:
		return Ahead
	}
	return MovesForUs
}

// receive takes a message into the game on show.
func (s *Session) receive(m *link.Message) Comparison {
	s.Refresh()
	before := s.Game()
	heard, move, comparison := Hear(before, m)
	if comparison.Refused() {
		return comparison
	}
	changed := !heard.Same(before)
	if changed && comparison == Behind {
		comparison = InSync // It crossed with a move from here, and still had news.
	}
	fromFriend := m.From == heard.PeerID
	if fromFriend && comparison != Behind {
		s.deps.Store.Meet(m.From, m.Person, s.deps.Now())
	}
	if changed && s.Amend(func(branch *game.Branch) { *branch = heard.Branch }) && heard.TakeBacks > before.TakeBacks {
		s.Note(session.Undone, 0)
	}
	for _, square := range move {
		_ = s.Play(session.Remote, square) // The move is legal, so this fails only if another tab has played it first.
	}
	if fromFriend && m.Request.Moves > 0 && (s.request == nil || m.Game != s.request.Game || m.Request.Number > s.request.Request.Number) {
		s.request = m
	}
	if before.Request.Moves > 0 && heard.Request.Moves == 0 && heard.TakeBacks == before.TakeBacks {
		s.declined = !s.Game().Over()
	}
	return comparison
}
