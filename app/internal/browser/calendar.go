package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Now returns the time in the device's zone.
func Now() time.Time {
	return Local(time.UnixMilli(int64(app.Window().Get("Date").New().Call("getTime").Float())))
}

// Local returns a time in the device's zone. Go's own time.Local would not do:
// in WebAssembly it keeps the offset that held when the page loaded.
func Local(t time.Time) time.Time {
	return t.In(time.FixedZone("", -60*app.Window().Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Int()))
}

// Today returns the date on the device's calendar.
func Today() treasure.Date { return treasure.DateOf(Now().Date()) }

// FirstWeekday returns the day on which a week starts in the browser's region.
func FirstWeekday() time.Weekday { return time.Weekday(loader().Call("firstWeekday").Int()) }
