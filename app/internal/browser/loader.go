package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// loader is what the page's script leaves for Go.
func loader() app.Value { return app.Window().Get("ninesquares") }

// Base returns the path under which the site is hosted, with a slash at each end.
func Base() string { return loader().Get("base").String() }

// TakeLink returns, once, the fragment that the address last held.
func TakeLink() string { return loader().Call("takeLink").String() }

// KeepLink has the address end in a fragment, or with "" in none.
func KeepLink(fragment string) { loader().Call("keepLink", fragment) }

// Ready tells the loader that Go has drawn the page and handles input.
func Ready() { loader().Call("ready") }

// OnLoaderChange calls f when a link arrives, or the app's state as an installed, offline copy changes.
func OnLoaderChange(f func()) {
	loader().Set("onchange", callback(func(app.Value) {
		finishWork() // A press belongs to the game that a link is about to replace.
		f()
	}))
}

// OfflineReady reports whether everything needed to play offline is stored.
func OfflineReady() bool { return loader().Get("offlineReady").Truthy() }

// UpdateReady reports whether a new version is waiting.
func UpdateReady() bool { return loader().Get("updateReady").Truthy() }

// Update reloads the page into the waiting version.
func Update() { loader().Call("update") }
