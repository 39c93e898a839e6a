package pace

import (
	"testing"
	"testing/synctest"
	"time"
)

// search works for a second by the clock, which it polls each millisecond. It returns the true time, and the polls.
func search(c *Clock) (took time.Duration, polls int) {
	c.Begin()
	began := time.Now()
	for started := c.Now(); c.Now().Sub(started) < time.Second; polls++ {
		time.Sleep(time.Millisecond)
	}
	return time.Since(began), polls
}

func TestEachTouchDelaysASearchUpToALimitAndCostsItNoWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var touches int
		clock := Clock{Touched: func() bool {
			touches--
			return touches >= 0
		}}
		for _, test := range []struct{ touches, rests int }{{0, 0}, {1, 1}, {1000, mostRests}, {2, 2}} {
			touches = test.touches
			took, polls := search(&clock)
			if want := time.Second + time.Duration(test.rests)*restTime; took != want || polls != 1000 {
				t.Errorf("%d touches: %d polls in %v, want 1000 in %v", test.touches, polls, took, want)
			}
		}
	})
}
