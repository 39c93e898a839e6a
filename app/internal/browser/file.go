package browser

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Download saves a JSON file to the player's device.
func Download(name string, content []byte) {
	urls := app.Window().Get("URL")
	blob := app.Window().Get("Blob").New([]any{string(content)}, object{"type": "application/json"})
	address := urls.Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Safari reads the address only once the player has agreed to the download.
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}

// ReadChosenFile reads as text at most limit bytes of the file in the field that sent event, and empties
// the field so that the same file can be chosen again. The browser honours a byte-order mark.
func ReadChosenFile(event app.Event, limit int, done func(text string, err error)) {
	field := event.Get("target")
	file := field.Get("files").Index(0)
	if !file.Truthy() {
		return
	}
	reader := app.Window().Get("FileReader").New()
	var finish app.Func
	finish = callback(func(app.Value) {
		finish.Release()
		field.Set("value", "")
		switch text := reader.Get("result").String(); {
		case reader.Get("error").Truthy():
			done("", words.Error{Key: "error.backup.unreadable"})
		case strings.ContainsRune(text, utf8.RuneError) && len(text) > file.Get("size").Int():
			done("", words.Error{Key: "error.backup.notText"}) // Each byte that did not decode has become three.
		default:
			done(text, nil)
		}
	})
	reader.Set("onloadend", finish)
	reader.Call("readAsText", file.Call("slice", 0, limit))
}
