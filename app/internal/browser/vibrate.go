package browser

import "time"

// CanVibrate reports whether the browser has the means to.
func CanVibrate() bool { return navigator().Get("vibrate").Truthy() }

// Vibrate buzzes the device, if it can.
func Vibrate(d time.Duration) {
	if CanVibrate() && userActivated() {
		navigator().Call("vibrate", d.Milliseconds())
	}
}
