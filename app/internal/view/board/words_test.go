package board

import (
	"testing"

	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
)

func TestLargeBoardsAreLetteredAndCountedFromTheBottom(t *testing.T) {
	for _, c := range []struct {
		index, size int
		want        string
	}{
		{60, 11, "f6"}, {0, 11, "a11"}, {120, 11, "k1"}, {42, 7, "a1"}, {8, 15, "i15"}, {5, 5, "row 2, column 1"},
	} {
		if got := Coordinates(c.index, c.size); got != c.want {
			t.Errorf("square %d of a board of %d is %q, want %q", c.index, c.size, got, c.want)
		}
	}
}
