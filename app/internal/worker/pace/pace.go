// Package pace makes the worker's searches give way to the player's finger. On a
// device with few cores, a search would otherwise hold up the frame of a press.
package pace

import "time"

const (
	// listenEvery is well under the length of a tap, so that a search rests before the finger lifts.
	listenEvery = 20 * time.Millisecond
	// restTime covers a tap, and its frame on a slow phone.
	restTime = 250 * time.Millisecond
	// mostRests bounds how long drumming fingers can delay an answer.
	mostRests = 4
)

// A Clock is the one that searches poll, which is their only chance to hear of a touch.
// It stands still during a rest, so that resting costs the computer no strength.
type Clock struct {
	// Touched lets waiting messages in, and reports whether the screen was touched since the last call.
	Touched func() bool

	listened time.Time
	rests    int
	rested   time.Duration
}

// Begin is called before each request.
func (c *Clock) Begin() { c.listened, c.rests = time.Now(), 0 }

// Now returns the time, after a rest if one is due.
func (c *Clock) Now() time.Time {
	if c.rests < mostRests && time.Since(c.listened) >= listenEvery {
		paused := time.Now()
		if c.Touched() {
			c.rests++
			time.Sleep(restTime)
		}
		c.listened = time.Now()
		c.rested += c.listened.Sub(paused)
	}
	return time.Now().Add(-c.rested)
}
