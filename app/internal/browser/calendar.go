package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Today returns the date on the device's calendar. Go's own time.Local would
// not do: in WebAssembly it keeps the offset that held when the page loaded.
func Today() treasure.Date {
	now := app.Window().Get("Date").New()
	return treasure.DateOf(now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int()+1), now.Call("getDate").Int())
}
