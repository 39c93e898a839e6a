package tictactoe

import (
	"fmt"
	"slices"
)

// A Game is a variant and the moves played; its Position follows from those.
type Game struct {
	Position
	moves []Square
}

// New returns a game with no moves played.
func New(v *Variant) Game {
	return Game{Position: Position{variant: v}}
}

// Replay returns the game after moves, or an error that names the first one refused
// and holds a [MoveError].
func Replay(v *Variant, moves []Square) (Game, error) {
	p := Position{variant: v}
	for i, square := range moves {
		if err := p.check(square); err != nil {
			return Game{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		p = p.After(square)
	}
	return Game{p, slices.Clone(moves)}, nil
}

// Play returns the game after the next mark is placed on square.
// It leaves g unchanged, and fails with ErrOver or ErrIllegal.
func (g Game) Play(square Square) (Game, error) {
	if g.Over() {
		return g, ErrOver // Unwrapped, since callers may compare it with ==.
	}
	if err := g.check(square); err != nil {
		return g, err
	}
	return Game{g.After(square), append(slices.Clip(g.moves), square)}, nil
}

// Concede returns the game as ended by resignation, with an outcome other than Playing.
func (g Game) Concede(outcome Outcome) Game {
	g.outcome, g.conceded = outcome, g.conceded || outcome != g.outcome
	return g
}

// Moves returns the squares played, in order.
func (g Game) Moves() []Square { return slices.Clone(g.moves) }

// Rewind returns the game as it stood after its first ply moves.
func (g Game) Rewind(ply int) Game {
	earlier := Game{Position{variant: g.variant}, g.moves[:ply]}
	for _, square := range earlier.moves {
		earlier.Position = earlier.After(square)
	}
	return earlier
}
