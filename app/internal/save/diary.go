package save

import (
	"fmt"
	"maps"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Diary holds the one attempt that counts on each daily map.
type Diary struct {
	Days map[treasure.Date]Attempt `json:"days,omitempty"`
}

// An Attempt is the progress on one day's map.
type Attempt struct {
	Progress
	// Late is set on a map played outside its day, which adds nothing to a streak.
	Late bool `json:"late,omitempty"`
	// Outcome is "" until the hunt ends. It is stored so that a streak can be counted without making every map again.
	Outcome string `json:"outcome,omitempty"`
}

// Set records the attempt on a day's map.
func (d *Diary) Set(date treasure.Date, attempt Attempt) {
	if d.Days == nil {
		d.Days = map[treasure.Date]Attempt{}
	}
	d.Days[date] = attempt
}

// merged returns d with the days on which other has got at least as far.
func (d Diary) merged(other Diary) Diary {
	d.Days = maps.Clone(d.Days)
	for date, attempt := range other.Days {
		if len(attempt.Moves) >= len(d.Days[date].Moves) {
			d.Set(date, attempt)
		}
	}
	return d
}

// Streaks returns the run of days won up to today, and the longest run. Today's map may be still to do.
func (d Diary) Streaks(today treasure.Date) (current, best int) {
	run := func(last treasure.Date) (days int) {
		for ; d.counts(last); last = last.Add(-1) {
			days++
		}
		return days
	}
	for date := range d.Days {
		if date == today || date < today && !d.counts(date.Add(1)) {
			best = max(best, run(date))
		}
	}
	if d.Days[today].Outcome == "" {
		return run(today.Add(-1)), best
	}
	return run(today), best
}

func (d Diary) counts(date treasure.Date) bool {
	return d.Days[date].Outcome == treasure.Won.String() && !d.Days[date].Late
}

// Attempt returns the attempt on a day's map. Years of maps are too many to
// replay on loading, so this is where a damaged one is found and set aside.
func (s *Store) Attempt(date treasure.Date) Attempt {
	s.Diary.expire()
	if s.Diary.Get().check(date) != nil {
		s.Diary.setAside()
		s.Diary.Update(func(d *Diary) { delete(d.Days, date) })
	}
	return s.Diary.Get().Days[date]
}

func (d Diary) check(date treasure.Date) error {
	if attempt, found := d.Days[date]; found {
		if _, err := (Hunt{Mode: treasure.Daily, Seed: uint32(date), Progress: attempt.Progress}).Replay(); err != nil {
			return fmt.Errorf("the daily map %d is damaged: %w", date, err)
		}
	}
	return nil
}

func (d Diary) mend() (Diary, error) {
	var failure error
	for date := range d.Days {
		if !date.Valid() {
			delete(d.Days, date)
			failure = fmt.Errorf("%d is not a date", date)
		}
	}
	return d, failure
}
