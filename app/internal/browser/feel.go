package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Speaker plays soft synthesized notes. The zero value is ready.
type Speaker struct{ audio app.Value }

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
		}
		await(s.audio.Call("resume"), func(app.Value, error) {})
		const apart = 0.09
		for i, pitch := range pitches {
			s.note(pitch, s.audio.Get("currentTime").Float()+apart*float64(i))
		}
	})
}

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
