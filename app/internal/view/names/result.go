package names

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Clock writes a time as 1:05, or from an hour on as 1:00:05.
func Clock(seconds int) string {
	twoDigits := func(n int) string { return ":" + strconv.Itoa(100 + n%60)[1:] }
	if seconds >= 60*60 {
		return strconv.Itoa(seconds/(60*60)) + twoDigits(seconds/60) + twoDigits(seconds)
	}
	return strconv.Itoa(seconds/60) + twoDigits(seconds)
}

// Figures sums up a Clue Hunt: its digs, its par and its seconds where those are not 0, and whether it was flawless.
func Figures(digs, par, seconds int, flawless bool) string {
	figures := []string{words.Say("result.digs", words.Args{"n": digs})}
	if par > 0 {
		figures = append(figures, words.Say("result.par", words.Args{"par": par}))
	}
	if seconds > 0 {
		figures = append(figures, Clock(seconds))
	}
	if flawless {
		figures = append(figures, words.Say("result.flawless"))
	}
	return words.Notes(figures...)
}
