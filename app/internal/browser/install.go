package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Installable reports whether the browser offers to install the app.
func Installable() bool { return loader().Get("installable").Truthy() }

// Install shows the browser's own prompt.
func Install() { loader().Call("install") }

// InstallsByHand reports whether this is an iPhone or iPad that has not got
// the app on its Home Screen. Only those define navigator.standalone and have a touch screen.
func InstallsByHand() bool {
	standalone := navigator().Get("standalone")
	return standalone.Type() == app.TypeBoolean && !standalone.Bool() && HasTouch()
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
