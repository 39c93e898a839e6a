package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// SetBadge puts a count on the installed app's icon, or with 0 takes it off. It never asks for a permission.
func SetBadge(count int) {
	if navigator().Get("setAppBadge").Truthy() {
		await(navigator().Call("setAppBadge", count), func(app.Value, error) {}) // Safari refuses one without notifications.
	}
}

// A WakeLock keeps the screen on, where the browser allows it.
type WakeLock struct {
	wanted, asking bool
	sentinel       app.Value
}

// Hold takes the lock or lets it go.
func (w *WakeLock) Hold(wanted bool) {
	if wanted != w.wanted {
		w.wanted = wanted
		w.Renew()
	}
}

// Renew is for a page that is in view again, as a hidden one loses the lock.
func (w *WakeLock) Renew() {
	switch held := w.sentinel != nil && !w.sentinel.Get("released").Truthy(); {
	case held && !w.wanted:
		w.sentinel.Call("release")
		w.sentinel = nil
	case !held && w.wanted && !w.asking && navigator().Get("wakeLock").Truthy():
		w.asking = true
		await(navigator().Get("wakeLock").Call("request", "screen"), func(sentinel app.Value, err error) {
			if w.asking = false; err == nil {
				w.sentinel = sentinel
			}
			if !w.wanted {
				w.Renew()
			}
		})
	}
}
