package browser

import "time"

// HasTouch reports whether the device has a touch screen.
func HasTouch() bool { return navigator().Get("maxTouchPoints").Truthy() }

// CanVibrate reports whether the device has the means to. Desktop browsers offer the call too, but do nothing.
func CanVibrate() bool { return navigator().Get("vibrate").Truthy() && HasTouch() }

// Vibrate buzzes the device, if it can.
func Vibrate(d time.Duration) {
	if CanVibrate() && userActivated() {
		navigator().Call("vibrate", d.Milliseconds())
	}
}
