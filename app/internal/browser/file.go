package browser

import (
	"time"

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

// ReadChosenFile reads at most limit bytes of the file in the field that sent
// event, and empties the field so that the same file can be chosen again.
func ReadChosenFile(event app.Event, limit int, done func([]byte, error)) {
	field := event.Get("target")
	file := field.Get("files").Index(0)
	if !file.Truthy() {
		return
	}
	await(file.Call("slice", 0, limit).Call("arrayBuffer"), func(buffer app.Value, err error) {
		field.Set("value", "")
		if err != nil {
			done(nil, words.Error{Key: "error.backup.unreadable"})
			return
		}
		bytes := app.Window().Get("Uint8Array").New(buffer)
		content := make([]byte, bytes.Length())
		app.CopyBytesToGo(content, bytes)
		done(content, nil)
	})
}
