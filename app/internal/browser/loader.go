package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// loader is what the page's script leaves for Go.
func loader() app.Value { return app.Window().Get("ninesquares") }

// Base returns the path under which the site is hosted, with a slash at each end.
func Base() string { return loader().Get("base").String() }

// TakeLink returns, once, the fragment that the address last held.
func TakeLink() string { return loader().Call("takeLink").String() }

// Ready tells the loader that Go has drawn the page and handles input.
func Ready() { loader().Call("ready") }

// OnLoaderChange calls f when a link arrives, or the app's state as an installed, offline copy changes.
func OnLoaderChange(f func()) { loader().Set("onchange", callback(func(app.Value) { f() })) }

// OfflineReady reports whether everything needed to play offline is stored.
func OfflineReady() bool { return loader().Get("offlineReady").Truthy() }

// UpdateReady reports whether a new version is waiting.
func UpdateReady() bool { return loader().Get("updateReady").Truthy() }

// Update reloads the page into the waiting version.
func Update() { loader().Call("update") }

// Installable reports whether the browser offers to install the app.
func Installable() bool { return loader().Get("installable").Truthy() }

// Install shows the browser's own prompt.
func Install() { loader().Call("install") }

// InstallsByHand reports whether this is an iPhone or iPad that has not got
// the app on its Home Screen. Only those define navigator.standalone and have a touch screen.
func InstallsByHand() bool {
	standalone := navigator().Get("standalone")
	return standalone.Type() == app.TypeBoolean && !standalone.Bool() && navigator().Get("maxTouchPoints").Truthy()
}

// Installed reports whether the page runs as an installed app, which has no address bar.
func Installed() bool {
	return navigator().Get("standalone").Truthy() || app.Window().Call("matchMedia", "(display-mode: standalone)").Get("matches").Bool()
}

// ErasesIdleSites reports whether the browser deletes what a site has stored after seven days without a visit.
// Safari does, like every browser on an iPhone, but it spares installed apps.
func ErasesIdleSites() bool {
	return navigator().Get("vendor").String() == "Apple Computer, Inc." && !Installed()
}

// Follow goes to an address, as a press on a link from elsewhere would.
func Follow(address string) { app.Window().Get("location").Call("assign", address) }
