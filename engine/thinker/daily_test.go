package thinker_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/thinker"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Players compare their results on a date's puzzle, so these never change.
func TestADatesPuzzleIsFrozen(t *testing.T) {
	engine := thinker.New(time.Now)
	for date, want := range map[treasure.Date]string{
		2027_01_04: "vanishing 2 [1 8 2 0 4 6 3 5 8 7 2 0 1 3 6 4 5]",
		2027_01_05: "four 2 [18 17 13 8 12 11]",
		2027_01_06: "ultimate 3 [2 7 22 76 58 21 65 42 45 74 80 70 30 0 10 41 43 32 15 29 24 55 23 69 38 52 68 53 71 51 63 36 28 4 12 46 66 47 62 6 18 64 50 73 67 39 37]",
		2027_01_07: "five 3 [62 51 72 52 50 61 74 38 71 73 86 98 49 82 48 60 47 46 59 83 69 39]",
		2027_01_08: "gomoku 4 [71 155 55 87 70 85 69 68 86 41 54 38 56 53 83 84]",
		2027_01_09: "vanishing 4 [5 7]",
		2027_01_10: "four 5 [13 17]",
		2027_01_17: "five 5 [82 70 72 92 81 83 71 93 91 61 73 60 62 80 50 74]",
		2027_01_24: "vanishing 5 [0 7 1 2 5 3 4]",
		2036_02_29: "five 4 [72 61 84 60 59 71 49 81 51 39 50 52 48 47 62 73]",
	} {
		request := protocol.DailyPuzzle(date)
		request.Millis = 1 // The time allowed plays no part.
		reply := engine.Answer(request)
		if reply.Puzzle == nil {
			t.Fatalf("%v: %+v", date, reply)
		}
		if got := fmt.Sprint(request.Variant, " ", reply.Puzzle.Win, reply.Puzzle.Moves); got != want {
			t.Errorf("%v has %s, want %s", date, got, want)
		}
	}
}

func TestTheDaysGoRoundTheVariantsAndGrowThroughTheWeek(t *testing.T) {
	const monday treasure.Date = 2027_01_04
	sundays := map[string]bool{}
	for day := range 35 {
		request, before := protocol.DailyPuzzle(monday.Add(day)), protocol.DailyPuzzle(monday.Add(day-1))
		if request.Variant == before.Variant || (request.Win < before.Win) != (day%7 == 0) {
			t.Errorf("day %d has %+v after %+v", day, request, before)
		}
		sundays[request.Variant] = sundays[request.Variant] || day%7 == 6
	}
	for variant, hadSunday := range sundays {
		if v, _ := tictactoe.Lookup(variant); !hadSunday || protocol.MaxWin(v) < protocol.DailyPuzzle(monday.Add(6)).Win {
			t.Errorf("%s has no Sunday puzzle", variant)
		}
	}
}
