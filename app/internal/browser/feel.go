package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Speaker plays soft synthesized notes. The zero value is ready.
type Speaker struct {
	audio app.Value
	rest  *time.Timer
}

// restAfter outlasts any cue, and the pause between quick moves. Audio that runs on in silence drains a battery.
const restAfter = 2 * time.Second

// touched reports whether the player has pressed anything yet. Until then browsers refuse sound and vibration.
func touched() bool {
	activation := navigator().Get("userActivation")
	return !activation.Truthy() || activation.Get("hasBeenActive").Bool()
}

// Play sounds the pitches, in hertz, one after another. Where it cannot, the game goes on in silence.
func (s *Speaker) Play(pitches ...float64) {
	if !touched() {
		return
	}
	_ = try(func() {
		if s.audio == nil {
			s.audio = app.Window().Get("AudioContext").New()
			s.rest = time.AfterFunc(restAfter, func() { s.turn("suspend") })
		}
		s.rest.Reset(restAfter)
		s.turn("resume")
		const apart = 0.09
		for i, pitch := range pitches {
			s.note(pitch, s.audio.Get("currentTime").Float()+apart*float64(i))
		}
	})
}

// turn calls "resume" or "suspend", and ignores a refusal.
func (s *Speaker) turn(method string) { await(s.audio.Call(method), func(app.Value, error) {}) }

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

// CanVibrate reports whether the browser has the means to.
func CanVibrate() bool { return navigator().Get("vibrate").Truthy() }

// Vibrate buzzes the device, if it can.
func Vibrate(d time.Duration) {
	if CanVibrate() && touched() {
		navigator().Call("vibrate", d.Milliseconds())
	}
}
