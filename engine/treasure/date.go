package treasure

import (
	"fmt"
	"time"
)

// A Date is a day of the calendar, in no time zone, as the number YYYYMMDD. It is the seed of that day's map.
type Date uint32

// DateOf returns the given day. Like time.Date, it carries days beyond the end of a month over.
func DateOf(year int, month time.Month, day int) Date {
	year, month, day = time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Date()
	return Date(year*10000 + int(month)*100 + day)
}

// ParseDate reads a date in the form 2026-12-24.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if date := DateOf(t.Date()); err == nil && date.Valid() {
		return date, nil
	}
	return 0, fmt.Errorf("%.40q is not a date in the form 2026-12-24", text)
}

// Time returns the start of the day in UTC.
func (d Date) Time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

// Add returns the date some days later, or earlier.
func (d Date) Add(days int) Date {
	if day := int(d%100) + days; day >= 1 && day <= 28 { // Every month has these, and a long streak is counted day by day.
		return d/100*100 + Date(day)
	}
	return DateOf(int(d/10000), time.Month(d/100%100), int(d%100)+days)
}

// DaysSince returns how many days a date comes after an earlier one. It is negative for a later one.
func (d Date) DaysSince(earlier Date) int {
	const secondsADay = 24 * 60 * 60
	return int((d.Time().Unix() - earlier.Time().Unix()) / secondsADay)
}

// String returns the date in the form 2026-12-24.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Valid reports whether d is a real day, in a year of four digits.
func (d Date) Valid() bool { return d >= 1000_01_01 && d <= 9999_12_31 && DateOf(d.Time().Date()) == d }
