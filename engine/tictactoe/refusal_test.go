package tictactoe

import (
	"errors"
	"fmt"
	"testing"
)

func TestARefusedMoveNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		variant *Variant
		before  []Square
		want    MoveError
		kind    error
		message string
	}{
		{classic, []Square{4}, MoveError{2, 4, Taken}, ErrIllegal, "illegal move: square 4 is taken"},
		{classic, nil, MoveError{1, 9, OffBoard}, ErrIllegal, "illegal move: square 9 is not on the board (0 to 8)"},
		{classic, nil, MoveError{1, -1, OffBoard}, ErrIllegal, "illegal move: square -1 is not on the board (0 to 8)"},
		{classic, []Square{0, 3, 1, 4, 2}, MoveError{6, 5, GameOver}, ErrOver, "the game is already over"},
		{ultimate, []Square{40}, MoveError{2, 0, BoardNotInPlay}, ErrIllegal, "illegal move: square 0 is not on a board in play"},
	} {
		_, err := Replay(c.variant, append(c.before, c.want.Square))
		got, _ := errors.AsType[MoveError](err)
		if got != c.want || !errors.Is(err, c.kind) || err.Error() != fmt.Sprintf("move %d: %s", c.want.Move, c.message) {
			t.Errorf("Replay fails with %q holding %#v, want %q holding %#v", err, got, c.message, c.want)
		}
		if _, err := replay(t, c.variant, c.before...).Play(c.want.Square); !errors.Is(err, c.kind) || err.Error() != c.message {
			t.Errorf("Play fails with %q, want %q", err, c.message)
		}
	}
}
