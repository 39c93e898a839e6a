package tictactoe

import (
	"errors"
	"fmt"
)

// Every refused move matches one of these under [errors.Is].
var (
	ErrOver    = errors.New("the game is already over")
	ErrIllegal = errors.New("illegal move")
)

// A Refusal is the reason why a move can't be played.
type Refusal uint8

// The refusals.
const (
	GameOver Refusal = iota + 1
	OffBoard
	Taken
	BoardNotInPlay
)

// A MoveError describes a refused move, for callers that word the refusal themselves.
type MoveError struct {
	Move    int // counted from 1
	Square  Square
	Refusal Refusal
}

// Error describes the refusal in English.
func (e MoveError) Error() string {
	switch e.Refusal {
	case OffBoard:
		return fmt.Sprintf("%v: square %d is not on the board", ErrIllegal, e.Square)
	case Taken:
		return fmt.Sprintf("%v: square %d is taken", ErrIllegal, e.Square)
	case BoardNotInPlay:
		return fmt.Sprintf("%v: square %d is not on a board in play", ErrIllegal, e.Square)
	default:
		return e.Unwrap().Error()
	}
}

// Unwrap returns ErrOver or ErrIllegal.
func (e MoveError) Unwrap() error {
	if e.Refusal == GameOver {
		return ErrOver
	}
	return ErrIllegal
}

// check returns an error that holds a MoveError, unless square may be played.
func (p *Position) check(square Square) error {
	refuse := func(r Refusal) error { return MoveError{p.ply + 1, square, r} }
	switch {
	case p.Over():
		return refuse(GameOver)
	case !p.onGrid(square):
		return fmt.Errorf("%w (0 to %d)", refuse(OffBoard), p.variant.Squares()-1)
	case p.marks[square] != Empty:
		return refuse(Taken)
	case !p.Allows(square):
		return refuse(BoardNotInPlay)
	}
	return nil
}
