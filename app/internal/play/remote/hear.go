package remote

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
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
	// Stranger comes from someone other than the game's friend.
	Stranger
	// Rewrites has another move of the friend's in place of an earlier one, or another variant.
	Rewrites
	// MovesForUs has something done by this side that was not done here: a move, a take-back or a concession.
	MovesForUs
	// ResultsForUs fits the game, but brings earlier ones that would be Rewrites or MovesForUs.
	ResultsForUs
)

// Refused reports whether such a message is not taken in as it comes.
func (c Comparison) Refused() bool { return c > Behind }

// CanCatchUp reports whether such a message can be taken in if the player says so.
func (c Comparison) CanCatchUp() bool { return c >= Rewrites }

// Hear returns the game after a friend's message. A new move is returned apart, for the session to play.
// Messages can be lost, repeated and reordered, so each says everything, and none takes a game backwards.
func Hear(g game.Game, m *link.Message) (heard game.Game, move []int, comparison Comparison) {
	switch {
	case m.Side == g.Side(game.First):
		return g, nil, Own
	case m.From != g.PeerID:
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
	if endsForUs(g, m) {
		return g, nil, MovesForUs
	}
	hearRequests(&heard, m, comparison)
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
	shared := 0
	for shared < min(len(played), len(m.Moves)) && played[shared] == m.Moves[shared] {
		shared++
	}
	switch {
	case m.Variant != g.Variant && len(m.Moves) == 0 && !endsEarly(m) && m.Won == game.ByPlay: // Two rematches crossed, and X's stands.
		return Behind
	case m.Variant != g.Variant:
		return Rewrites
	case slices.Equal(m.Moves, played) && (m.Ended || m.TakeBacks == g.TakeBacks):
		return InSync
	case m.TakeBacks > g.TakeBacks:
		return MovesForUs
	case m.TakeBacks < g.TakeBacks && (!m.Ended || g.Over()), shared == len(m.Moves):
		return Behind
	case (shared%2 == 0) == (g.Side(game.First) == tictactoe.X):
		return MovesForUs
	case shared < len(played):
		return Rewrites
	case len(m.Moves) == shared+1:
		return Ahead
	}
	return MovesForUs
}

// adopt returns the game as a message has it, with all that was done for this side. A concession made here stands.
func adopt(g game.Game, m *link.Message) game.Game {
	if compare(g, m) != Behind {
		conceded := g.Ending
		g.Variant, g.Moves, g.Undone, g.Sent, g.TakeBacks = m.Variant, m.Moves, 0, len(m.Moves), max(g.TakeBacks, m.TakeBacks)
		g.Request, g.Ending, g.Scoring = game.Request{Number: g.Request.Number}, game.Ending{}, game.Scored
		g.Ending, _ = g.ReplayEnding() // ReadMessage has checked the moves.
		if conceded.Conceded() {
			g.Ending = conceded
		}
		hearRequests(&g, m, InSync)
	}
	hearEnding(&g, m)
	return g
}
