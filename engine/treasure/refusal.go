package treasure

import (
	"errors"
	"fmt"
)

// Every refused dig matches one of these under [errors.Is].
var (
	ErrOver    = errors.New("the hunt is already over")
	ErrIllegal = errors.New("illegal dig")
)

// A Refusal is the reason why a square can't be dug.
type Refusal uint8

// The refusals.
const (
	HuntOver Refusal = iota + 1
	OffMap
	AlreadyDug
	NotBeside
)

// A DigError describes a refused dig, for callers that word the refusal themselves.
type DigError struct {
	Move    int // counted from 1
	Square  Square
	Refusal Refusal
}

// Error describes the refusal in English.
func (e DigError) Error() string {
	switch e.Refusal {
	case OffMap:
		return fmt.Sprintf("%v: square %d is not on the map", ErrIllegal, e.Square)
	case AlreadyDug:
		return fmt.Sprintf("%v: square %d is already dug", ErrIllegal, e.Square)
	case NotBeside:
		return fmt.Sprintf("%v: square %d is not beside one that is dug", ErrIllegal, e.Square)
	default:
		return e.Unwrap().Error()
	}
}

// Unwrap returns ErrOver or ErrIllegal.
func (e DigError) Unwrap() error {
	if e.Refusal == HuntOver {
		return ErrOver
	}
	return ErrIllegal
}

// check returns an error that holds a DigError, unless square may be dug.
func (g Game) check(square Square) error {
	refuse := func(r Refusal) error { return DigError{len(g.digs) + 1, square, r} }
	squares := g.layout.grid.Squares.Count()
	switch {
	case g.Outcome() != Playing:
		return refuse(HuntOver)
	case square < 0 || int(square) >= squares:
		return fmt.Errorf("%w (0 to %d)", refuse(OffMap), squares-1)
	case g.dug().Has(int(square)):
		return refuse(AlreadyDug)
	case !g.reachable().Has(int(square)):
		return refuse(NotBeside)
	}
	return nil
}
