package protocol

import "github.com/ninesquares/ninesquares/engine/treasure"

// A date's puzzle is shared, so none of these can change, even when a variant is added.
var (
	dailyVariants = [...]string{"vanishing", "four", "ultimate", "five", "gomoku"}
	dailyWins     = [week]int{2, 2, 3, 3, 4, 4, 5}
)

const (
	week = 7
	// The first smallBoards of dailyVariants have few long wins, so they come only on the first shortDays of a week.
	smallBoards, shortDays = 2, 4
	// A small board's puzzles of one length come in series, within which none repeats. One began on firstMonday.
	seriesLength               = MaxSkip + 1
	firstMonday  treasure.Date = 2026_12_28
	// weeksBefore is a whole number of series that reaches back before any valid date.
	weeksBefore = 100_000
	// dailySeeds sets the days' puzzles apart from those of any smaller seed.
	dailySeeds = 1 << 32
)

// DailyPuzzle returns the request that makes a day's puzzle: short on Monday, and long by Sunday.
func DailyPuzzle(date treasure.Date) Request {
	day := date.DaysSince(firstMonday) + weeksBefore*week
	weeks, weekday := day/week, day%week
	turn := weeks*shortDays + weekday
	variant := turn % len(dailyVariants)
	if weekday >= shortDays {
		variant = smallBoards + (weeks+weekday)%(len(dailyVariants)-smallBoards)
	}
	request := Request{Ask: AskPuzzle, Variant: dailyVariants[variant], Win: dailyWins[weekday], Seed: dailySeeds + uint64(date)}
	if variant < smallBoards {
		// Each variant has each short day once in a round, and two of those have the same length.
		earlier := turn/(shortDays*len(dailyVariants))*2 + weekday%2
		request.Seed, request.Skip = dailySeeds+uint64(earlier/seriesLength), earlier%seriesLength
	}
	return request
}
