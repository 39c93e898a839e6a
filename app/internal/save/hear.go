package save

import "slices"

// Hear returns the game after a friend's message, but for a move that is for the session to play.
// Messages can be lost, repeated and reordered, so each says everything, and nothing goes backwards.
func (g Game) Hear(m *Message) (_ Game, move []int, fit Fit) {
	switch {
	case g.Vs != Elsewhere || m.Variant != g.Variant:
		return g, nil, Rewrites
	case m.Side == g.Side(First):
		return g, nil, Own
	case g.With != "" && m.From != g.With:
		// One who has the next move may be the same friend in another browser. Nothing else is taken from them.
		if g.Over() || g.Request.Moves > 0 || m.Resigned || g.fit(m) != Ahead {
			return g, nil, Stranger
		}
		return g, m.Moves[len(m.Moves)-1:], Ahead
	}
	heard := g
	if m.TakeBacks == g.TakeBacks+1 && g.Request.Moves > 0 {
		heard.TakeBack(g.Request.Moves)
	}
	if fit = heard.fit(m); fit > Behind {
		return g, nil, fit
	}
	heard.With = m.From
	if m.Declined >= heard.Request.Number || fit == Ahead {
		heard.Request.Moves = 0
	}
	if m.Resigned {
		heard.Resign(Second)
	}
	switch {
	case fit != Ahead:
	case heard.Resigned: // The move decides nothing, but both should end with the same board.
		heard.Moves, heard.Undone = m.Moves, 0
	default:
		move = m.Moves[len(m.Moves)-1:]
	}
	return heard, move, fit
}

// Fit is how a message compares with the game as this device has it.
type Fit int

// The fits. A message is refused if it is any of those after Behind.
const (
	// Level has the same moves, and Ahead one more by the friend.
	Level Fit = iota
	Ahead
	Behind
	Own
	// Rewrites has other moves in place of earlier ones.
	Rewrites
	// Oversteps has moves for this side that were not made here.
	Oversteps
	// Stranger comes from someone other than the game's friend.
	Stranger
)

func (g *Game) fit(m *Message) Fit {
	played := g.Played()
	switch {
	case m.TakeBacks < g.TakeBacks:
		return Behind
	case m.TakeBacks > g.TakeBacks:
		return Rewrites
	case slices.Equal(m.Moves, played):
		return Level
	case hasPrefix(played, m.Moves):
		return Behind
	case !hasPrefix(m.Moves, played):
		return Rewrites
	case !g.FirstsTurn() && len(m.Moves) == len(played)+1:
		return Ahead
	}
	return Oversteps
}
