package save

import (
	"testing"
	"time"
)

// A device whose battery has run flat may start again in 2000, when times had a digit fewer.
func TestAPuzzleMissedUnderAWrongClockCanStillBeLearnt(t *testing.T) {
	store := Open(Memory{}, "/")
	older, _ := ReadPuzzleLink("variant=four&moves=0.5.1.6.2.7&win=1")
	newer, _ := ReadPuzzleLink("variant=four&moves=0.10.1.11.2.12&win=1")
	store.Miss(older, time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC))
	store.Miss(newer, noon)
	for _, want := range []*Puzzle{newer, older} {
		if due := store.DuePuzzle(nil, noon); due == nil || due.Link() != want.Link() {
			t.Errorf("%s is not the next that is due", want.Link())
		}
		store.Solve(want, noon)
	}
	if due := store.DuePuzzle(nil, noon); due != nil {
		t.Errorf("%s is due after it was solved", due.Link())
	}
}
