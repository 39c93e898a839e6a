package browser

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Download saves a file to the player's device.
func Download(name, mediaType, content string) {
	urls := app.Window().Get("URL")
	blob := app.Window().Get("Blob").New([]any{content}, object{"type": mediaType})
	address := urls.Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Safari reads the address only once the player has agreed to the download.
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}

// A File is one that the player has chosen. It is Garbled if some of its bytes were not text.
type File struct {
	Text    string
	Garbled bool
}

// ReadChosenFile reads as text at most limit bytes of the file in the field that sent event, and empties
// the field so that the same file can be chosen again. The browser honours a byte-order mark.
func ReadChosenFile(event app.Event, limit int, done func(File, error)) {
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
		if reader.Get("error").Truthy() {
			done(File{}, words.Error{Key: "error.backup.unreadable"})
			return
		}
		// Each byte that did not decode has become three.
		text := reader.Get("result").String()
		done(File{text, strings.ContainsRune(text, utf8.RuneError) && len(text) > file.Get("size").Int()}, nil)
	})
	reader.Set("onloadend", finish)
	reader.Call("readAsText", file.Call("slice", 0, limit))
}
