package treasure

import (
	"errors"
	"fmt"
	"testing"
)

func TestARefusedDigNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		before  []Square
		want    DigError
		kind    error
		message string
	}{
		{nil, DigError{1, 25, OffMap}, ErrIllegal, "illegal dig: square 25 is not on the map (0 to 24)"},
		{nil, DigError{1, -1, OffMap}, ErrIllegal, "illegal dig: square -1 is not on the map (0 to 24)"},
		{[]Square{4}, DigError{2, 4, AlreadyDug}, ErrIllegal, "illegal dig: square 4 is already dug"},
		{[]Square{4}, DigError{2, 20, NotBeside}, ErrIllegal, "illegal dig: square 20 is not beside one that is dug"},
		{[]Square{4, 9, 14}, DigError{4, 2, HuntOver}, ErrOver, "the hunt is already over"},
	} {
		_, err := Replay(Small, 1, append(c.before, c.want.Square))
		got, _ := errors.AsType[DigError](err)
		if got != c.want || !errors.Is(err, c.kind) || err.Error() != fmt.Sprintf("move %d: %s", c.want.Move, c.message) {
			t.Errorf("Replay fails with %q holding %#v, want %q holding %#v", err, got, c.message, c.want)
		}
		game, _ := Replay(Small, 1, c.before)
		if _, err := game.Dig(c.want.Square); !errors.Is(err, c.kind) || err.Error() != c.message {
			t.Errorf("Dig fails with %q, want %q", err, c.message)
		}
	}
}
