package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Now returns the time in the device's zone. Go's own time.Local would not do:
// in WebAssembly it keeps the offset that held when the page loaded.
func Now() time.Time {
	now := app.Window().Get("Date").New()
	zone := time.FixedZone("", -60*now.Call("getTimezoneOffset").Int())
	return time.UnixMilli(int64(now.Call("getTime").Float())).In(zone)
}

// Today returns the date on the device's calendar.
func Today() treasure.Date { return treasure.DateOf(Now().Date()) }
