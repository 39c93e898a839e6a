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

// OnStorageChange calls f when another tab may have changed the storage.
func OnStorageChange(f func()) {
	listener := callback(func(app.Value) { f() })
	app.Window().Call("addEventListener", "storage", listener)
	// A page that comes back from the back/forward cache has missed the events.
	app.Window().Call("addEventListener", "pageshow", listener)
}
