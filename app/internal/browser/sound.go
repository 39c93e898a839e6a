package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Speaker plays soft synthesized notes. The zero value is ready.
type Speaker struct {
	audio app.Value
	idle  *time.Timer
}

// suspendAfter outlasts any cue, and the pause between quick moves. Audio that runs on in silence drains a battery.
const suspendAfter = 2 * time.Second

// Play sounds the pitches, in hertz, one after another. Where it cannot, the game goes on in silence.
func (s *Speaker) Play(pitches ...float64) {
	if !userActivated() {
		return
	}
	_ = try(func() {
		if s.audio == nil {
			s.audio = app.Window().Get("AudioContext").New()
			s.idle = time.AfterFunc(suspendAfter, func() { s.switchAudio("suspend") })
		}
		s.idle.Reset(suspendAfter)
		s.switchAudio("resume")
		const apart = 0.09
		for i, pitch := range pitches {
			s.note(pitch, s.audio.Get("currentTime").Float()+apart*float64(i))
		}
	})
}

// switchAudio calls "resume" or "suspend", and ignores a refusal.
func (s *Speaker) switchAudio(method string) { await(s.audio.Call(method), func(app.Value, error) {}) }

// note fades in and out, which keeps it from clicking.
func (s *Speaker) note(pitch, start float64) {
	const attack, length, loudest, silent = 0.01, 0.22, 0.12, 0.001
	tone, volume := s.audio.Call("createOscillator"), s.audio.Call("createGain")
	tone.Set("type", "triangle")
	tone.Get("frequency").Set("value", pitch)
	gain := volume.Get("gain")
	gain.Call("setValueAtTime", silent, start)
	gain.Call("linearRampToValueAtTime", loudest, start+attack)
	gain.Call("exponentialRampToValueAtTime", silent, start+length)
	tone.Call("connect", volume).Call("connect", s.audio.Get("destination"))
	tone.Call("start", start)
	tone.Call("stop", start+length)
}
