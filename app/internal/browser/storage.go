package browser

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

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

// Remove deletes key.
func (Storage) Remove(key string) {
	_ = try(func() { loader().Get("storage").Call("removeItem", key) }) // Where this fails, so does Set.
}

// Keys lists the keys that start with prefix. They cross from JavaScript in one string, as there may be thousands.
func (Storage) Keys(prefix string) []string {
	var keys []string
	_ = try(func() { keys = strings.Split(loader().Call("storedKeys", prefix).String(), "\n") })
	return slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

// OnStorageChange calls f with each key that another tab changes. It calls it with ""
// when any may have changed, as may the date, while the page was out of sight.
func OnStorageChange(f func(key string)) {
	listener := callback(func(event app.Value) {
		if key := event.Get("key"); key.Truthy() {
			f(key.String())
		} else if event.Get("type").String() == "storage" || !document().Get("hidden").Bool() {
			f("")
		}
	})
	for _, event := range []string{"storage", "pageshow", "visibilitychange"} {
		app.Window().Call("addEventListener", event, listener)
	}
}

// Size counts the characters in all keys and values.
func (Storage) Size() (characters int) {
	_ = try(func() { characters = loader().Call("storedSize").Int() })
	return characters
}

// AskToKeepStorage asks the browser never to erase the site's storage, unless it would put that question to the player.
func AskToKeepStorage() {
	manager := navigator().Get("storage")
	prompts := strings.Contains(navigator().Get("userAgent").String(), "Firefox/") // It cannot be asked whether it would.
	if manager.Truthy() && manager.Get("persist").Truthy() && !prompts {
		await(manager.Call("persist"), func(app.Value, error) {})
	}
}
