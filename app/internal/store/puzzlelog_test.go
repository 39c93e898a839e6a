package store_test

import (
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

// A device whose battery has run flat may start again in 2000, when times had a digit fewer.
func TestAPuzzleMissedUnderAWrongClockCanStillBeLearnt(t *testing.T) {
	saves := storetest.New()
	older, _ := link.ReadPuzzle("variant=four&moves=0.5.1.6.2.7&win=1")
	newer, _ := link.ReadPuzzle("variant=four&moves=0.10.1.11.2.12&win=1")
	saves.Miss(older, time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC))
	saves.Miss(newer, gametest.Noon)
	for _, want := range []*game.Puzzle{newer, older} {
		if due := saves.DuePuzzle(nil, gametest.Noon); due == nil || link.ToPuzzle(due) != link.ToPuzzle(want) {
			t.Errorf("%s is not the next that is due", link.ToPuzzle(want))
		}
		saves.Solve(want, gametest.Noon)
	}
	if due := saves.DuePuzzle(nil, gametest.Noon); due != nil {
		t.Errorf("%s is due after it was solved", link.ToPuzzle(due))
	}
}
