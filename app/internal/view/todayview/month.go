package todayview

import (
	"time"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

const week = 7

// addMonths keeps the day of the month, or takes the last one of a shorter month.
func addMonths(date treasure.Date, months int) treasure.Date {
	year, month, day := date.Time().Date()
	month += time.Month(months)
	return min(treasure.DateOf(year, month, day), treasure.DateOf(year, month+1, 0))
}

func firstOfMonth(date treasure.Date) treasure.Date { return date.Add(1 - date.Time().Day()) }

// column returns how many days of its week come before date.
func column(date treasure.Date, firstWeekday time.Weekday) int {
	return int(date.Time().Weekday()-firstWeekday+week) % week
}

// step returns the day to which a key moves the focus. The arrows follow the eye, so they swap from right to left.
func step(from treasure.Date, chord string, firstWeekday time.Weekday, rightToLeft bool) (to treasure.Date, moves bool) {
	switch chord {
	case "arrowleft", "arrowright":
		if (chord == "arrowleft") != rightToLeft {
			return from.Add(-1), true
		}
		return from.Add(1), true
	case "arrowup":
		return from.Add(-week), true
	case "arrowdown":
		return from.Add(week), true
	case "home":
		return from.Add(-column(from, firstWeekday)), true
	case "end":
		return from.Add(week - 1 - column(from, firstWeekday)), true
	case "pageup":
		return addMonths(from, -1), true
	case "pagedown":
		return addMonths(from, 1), true
	}
	return from, false
}
