package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Storage is the browser's localStorage. Where that is blocked, every call fails.
type Storage struct{}

// Get returns the value of key.
func (Storage) Get(key string) (value string, found bool, err error) {
	err = try(func() {
		if item := loader().Get("storage").Call("getItem", key); !item.IsNull() {
			value, found = item.String(), true
		}
	})
	return value, found, err
}

// Set gives key a value.
func (Storage) Set(key, value string) error {
	return try(func() { loader().Get("storage").Call("setItem", key, value) })
}

// OnWorldChange calls f when the storage or the date may have changed behind the page's back.
func OnWorldChange(f func()) {
	listener := callback(func(event app.Value) {
		// A page that is being left would mend a damaged value with nobody to tell.
		if event.Get("type").String() == "storage" || !document().Get("hidden").Bool() {
			f()
		}
	})
	for _, event := range []string{"storage", "pageshow", "visibilitychange"} {
		app.Window().Call("addEventListener", event, listener)
	}
}
