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
		2026_12_29: "four 2 [7 11 6 8 12 17]",
		2027_01_04: "gomoku 2 [84 100 114 99 98 112 130 82 146 162 97 113 85 83 67 96 80 110 124 111 109 81 126 66 51 54 68 139 127 125 140 153 167 156 129 128 144 143 158 116 174 159 132 160 190 142 133 131 117 101 147 86 71 102 103]",
		2027_01_05: "vanishing 2 [6 7 0 3 8 4 5 2 6 7 1 0 4]",
		2027_01_06: "four 3 [17 23 15 12 16 18 6]",
		2027_01_07: "ultimate 3 [64 39 38 52 59 26 69 27 18 65 33 10 31 14 51 56 25 57 20 80 79 76 68 34 3 1 13 48 74 70 49 77 60 19 75 63 36 37 40 67 23 78 54 42 47 62 15 29 8 17]",
		2027_01_08: "ultimate 4 [6 20 62 25 66 36 37 31 21 72 54 10 41 33 19 75 73 67 50 71 35 24 55 3 9 46 59 26 70 32 78 63 38 52 58 14 51 64 30 0 40 65 42 28 22]",
		2027_01_09: "five 4 [69 61 71 70 59 49 47 35 37 57 95 83 58 36 91 80 50 46 24 79 68 26 56 16 6 27 38 28 29 78 81 40 52 90 100 73 101 111 93 97 85 105 94 92 74 63]",
		2027_01_10: "gomoku 5 [158 160 143 128 144 142 130 116 186 172 114 129 146 98 147 145 113 127 157 126 125 112 84 154 140 155 162 178 173 141 169]",
		2027_01_17: "ultimate 5 [73 68 51 63 28 22 77 62 6 1 5 26 70 40 50 60 11 43 32 24 72 74 61 4 13 41 33 0 2 25 66 36 46 67 39 37 30 19 76 75 64 49 59 31 21 54 20 79 58 42 38]",
		2027_01_24: "five 5 [71 49 82 93 70 58 72 73]",
		2036_02_29: "ultimate 4 [60 18 56 6 10 49 68 34 21 73 58 14 53 70 50 71 52 66 36 27 1 5 25 75 63 37 40 30 19 57 51 72 74 69 45 64 31 12 29]",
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
	for week := range 20 {
		variants := map[string]bool{}
		for day := week * 7; day < (week+2)*7; day++ {
			request, before := protocol.DailyPuzzle(monday.Add(day)), protocol.DailyPuzzle(monday.Add(day-1))
			if variants[request.Variant] = true; (request.Win < before.Win) != (day%7 == 0) {
				t.Errorf("day %d has %+v after %+v", day, request, before)
			}
		}
		if len(variants) != 5 {
			t.Errorf("the fortnight from week %d has only %v", week, variants)
		}
	}
}

func TestNoDayRepeatsAnotherOfTheSameHundredWeeks(t *testing.T) {
	engine, days := thinker.New(time.Now), map[string]treasure.Date{}
	for day := range 700 {
		date := treasure.Date(2026_12_28).Add(day)
		request := protocol.DailyPuzzle(date)
		if v, _ := tictactoe.Lookup(request.Variant); v.Size() > 5 && (testing.Short() || day > 35) {
			continue // They have countless puzzles, which are slower to make.
		}
		reply := engine.Answer(request)
		if reply.Puzzle == nil || days[reply.Puzzle.ID] != 0 {
			t.Fatalf("%v has no puzzle of its own: %+v", date, reply)
		}
		days[reply.Puzzle.ID] = date
	}
}
