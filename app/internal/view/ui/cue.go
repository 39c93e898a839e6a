package ui

import "time"

// A Cue is how an event sounds and feels.
type Cue struct {
	// Pitches are in hertz.
	Pitches []float64
	Buzz    time.Duration
}

// The notes come from one pentatonic scale, so that any two cues sound well together.
const c4, e4, g4, a4, c5, e5, g5, c6 = 262, 330, 392, 440, 523, 659, 784, 1047

// The cues.
var (
	HighTap = Cue{[]float64{c5}, 12 * time.Millisecond}
	LowTap  = Cue{[]float64{g4}, 12 * time.Millisecond}
	Won     = Cue{[]float64{c5, e5, g5, c6}, 60 * time.Millisecond}
	Drawn   = Cue{[]float64{a4, a4}, 30 * time.Millisecond}
	Lost    = Cue{[]float64{g4, e4, c4}, 90 * time.Millisecond}
)
