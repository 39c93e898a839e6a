package drive

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// A Preference is a setting of the device that CSS can ask about.
type Preference emulation.MediaFeature

// The preferences that the page answers to.
var (
	Light         = Preference{Name: "prefers-color-scheme", Value: "light"}
	Dark          = Preference{Name: "prefers-color-scheme", Value: "dark"}
	ReducedMotion = Preference{Name: "prefers-reduced-motion", Value: "reduce"}
	ForcedColors  = Preference{Name: "forced-colors", Value: "active"}
)

// Viewport makes the tab a window of this size in CSS pixels, with a mouse.
func (p *Page) Viewport(width, height int) {
	p.t.Helper()
	p.do("resizing", chromedp.EmulateViewport(int64(width), int64(height)))
}

// Phone makes the tab a touch screen of this size in CSS pixels.
func (p *Page) Phone(width, height int) {
	p.t.Helper()
	p.do("resizing", chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Media replaces the device's preferences.
func (p *Page) Media(preferences ...Preference) {
	p.t.Helper()
	var params emulation.SetEmulatedMediaParams
	for _, preference := range preferences {
		params.Features = append(params.Features, new(emulation.MediaFeature(preference)))
	}
	Call(p, emulation.SetEmulatedMedia, params)
}

// Timezone moves the device to an IANA time zone, such as "Pacific/Auckland".
func (p *Page) Timezone(zone string) {
	p.t.Helper()
	Call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
}
