package score_test

import (
	"math"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const today = treasure.Date(2026_03_14)

// logOf reads days that end today: W is won in time, L won late, b begun in time, x lost, and a dot unplayed.
func logOf(days string) score.DailyLog {
	var hunts []game.Game
	for i, day := range days {
		for _, mode := range score.Dailies {
			hunt := game.Game{Setup: game.Setup{Mode: mode, Seed: uint32(today.Add(i + 1 - len(days)))}, Branch: game.Branch{Moves: game.Moves{0}, Late: day == 'L'}}
			hunt.Result = map[rune]game.Result{'W': game.FirstWon, 'L': game.FirstWon, 'x': game.HuntLost}[day]
			if day != '.' {
				hunts = append(hunts, hunt)
			}
		}
	}
	return score.NewIndex(nil, nil).DailyLog(hunts, func(game.ID) bool { return false }, score.Puzzles{})
}

func TestAStreakCountsOnlyDaysThatHaveBeenWon(t *testing.T) {
	for days, want := range map[string]score.Streak{
		"WWbW": {Days: 1, IfSaved: 4}, "WWb.": {Days: 2, IfSaved: 3}, "WWW.": {Days: 3}, "WWWx": {Days: 3}, "WWLW": {Days: 1}, "..bW": {Days: 1}, "WW..": {},
	} {
		if got := logOf(days).Streak(today); got != want {
			t.Errorf("%s gives %+v, want %+v", days, got, want)
		}
	}
}

func TestNoStreakIsAboveTheBest(t *testing.T) {
	const kinds, length = "WLbx.", 5
	for n := range int(math.Pow(float64(len(kinds)), length)) {
		var days string
		for ; len(days) < length; n /= len(kinds) {
			days += string(kinds[n%len(kinds)])
		}
		log := logOf(days)
		streak := log.Streak(today)
		if streak.Days > log.BestStreak(today) {
			t.Errorf("%s gives %+v, and a best of %d", days, streak, log.BestStreak(today))
		}
		if saved := logOf(days[:length-2] + "W" + days[length-1:]).Streak(today); streak.IfSaved != 0 && streak.IfSaved != saved.Days {
			t.Errorf("%s promises %d, and gives %d", days, streak.IfSaved, saved.Days)
		}
	}
}
