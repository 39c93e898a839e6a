package protocol

import (
	"time"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A date's puzzle is shared, so none of these can change, even when a variant is added.
var (
	dailyVariants = [...]string{"vanishing", "four", "ultimate", "five", "gomoku"}
	dailyWins     = [...]int{time.Monday: 2, time.Tuesday: 2, time.Wednesday: 3, time.Thursday: 3, time.Friday: 4, time.Saturday: 4, time.Sunday: 5}
)

// dailySeeds sets the days' puzzles apart from those of any smaller seed.
const dailySeeds = 1 << 32

// DailyPuzzle returns the request that makes a day's puzzle: short on Monday, and long by Sunday.
func DailyPuzzle(date treasure.Date) Request {
	const secondsADay, daysBefore1970 = 24 * 60 * 60, 719_528
	day := date.Time().Unix()/secondsADay + daysBefore1970
	return Request{Ask: AskPuzzle, Variant: dailyVariants[day%int64(len(dailyVariants))], Win: dailyWins[date.Time().Weekday()], Seed: dailySeeds + uint64(date)}
}
