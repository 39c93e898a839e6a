package save

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// An Exchange is what has passed between two devices in a game, beside its moves.
type Exchange struct {
	// As is the ID by which the friend knows this player. A backup may bring it from another device.
	As ID `json:"as,omitempty"`
	// With is the friend, once they have been heard from.
	With ID `json:"with,omitempty"`
	// Sent counts the moves that have been handed over in a link.
	Sent int `json:"sent,omitempty"`
	// TakeBacks counts the times that both have agreed to go back.
	TakeBacks int `json:"takeBacks,omitempty"`
	// Request is the last that this side made.
	Request Request `json:"request,omitzero"`
	// Declined is the number of the friend's last request that this side turned down.
	Declined int `json:"declined,omitempty"`
	// Resigned is set if the Result came about so. It is Drawn if both resigned.
	Resigned bool `json:"resigned,omitempty"`
}

// A Request asks the other player to take back some Moves. Once it is answered, they are 0.
type Request struct {
	Number int `json:"number"`
	Moves  int `json:"moves,omitempty"`
}

// Resign ends the game against the one who holds seat, however the board stands.
func (l *Line) Resign(seat Seat) {
	result := [...]Result{First: SecondWon, Second: FirstWon}[seat]
	if l.Resigned && l.Result != result {
		result = Drawn
	}
	l.Resigned, l.Result = true, result
}

// progress orders the lines of one game by what only rises in it, as clocks differ between devices:
// the players who have resigned, the take-backs, and any move that crossed with a resignation.
func (l *Line) progress() []int {
	switch {
	case !l.Resigned:
		return []int{0, l.TakeBacks}
	case l.Result == Drawn:
		return []int{2, l.TakeBacks, len(l.Played())}
	}
	return []int{1, l.TakeBacks, len(l.Played())}
}

// TakeBack goes back some moves, as both players have agreed.
func (l *Line) TakeBack(moves int) {
	l.Undone += moves
	l.TakeBacks++
	l.Request.Moves, l.Sent = 0, min(l.Sent, len(l.Played()))
}

// Side returns the side that a seat plays.
func (s Setup) Side(seat Seat) tictactoe.Mark {
	if s.Seat(tictactoe.X) == seat {
		return tictactoe.X
	}
	return tictactoe.O
}

// FirstsTurn reports whether the next move is the first seat's.
func (g Game) FirstsTurn() bool { return (len(g.Played())%2 == 0) != g.Swapped }

// Round returns the first game of a series of rematches, and how many came before this one.
func (id ID) Round() (series ID, round int) {
	first, number, _ := strings.Cut(string(id), "-")
	round, _ = strconv.Atoi(number)
	return ID(first), round
}

// Plus returns the game that is some rematches later. Both devices work out the same ID,
// so a rematch that both ask for at once is one game.
func (id ID) Plus(rounds int) ID {
	series, round := id.Round()
	round += rounds
	if round == 0 {
		return series
	}
	return series + "-" + ID(strconv.Itoa(round))
}

// Rematch returns another game of the same series, before its first move. The players take turns to start.
func (g Game) Rematch(id ID) Game {
	_, from := g.ID.Round()
	_, to := id.Round()
	g.ID, g.Swapped = id, g.Swapped != ((to-from)%2 != 0)
	g.Line = Line{Exchange: Exchange{As: g.As, With: g.With}}
	return g
}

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
