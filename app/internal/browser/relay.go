package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Relay is what the site says of live play.
type Relay struct {
	// URL is the WebSocket's address, or "" if the site has no relay or cannot be reached.
	URL string
	// Origin is the site as other devices can reach it, where the page's own origin would not do.
	Origin string
	// Loopback is set if no other device can reach it.
	Loopback bool
	// Known is set once the site has answered, or failed to.
	Known bool
}

// FindRelay asks the site for its relay. It asks each time, as a server may have been restarted with other flags.
func FindRelay(done func(Relay)) {
	address := Origin() + Base() + "relay.json"
	await(app.Window().Call("fetch", address, object{"cache": "no-store"}), func(response app.Value, err error) {
		if err != nil {
			done(Relay{Known: true})
			return
		}
		await(response.Call("json"), func(found app.Value, err error) {
			var relay Relay
			if err == nil {
				_ = try(func() { relay = relayOf(found, address) }) // Whatever else a host has put there is no relay.
			}
			relay.Known = true
			done(relay)
		})
	})
}

func relayOf(found app.Value, address string) (relay Relay) {
	if url := found.Get("url"); url.Truthy() {
		relay.URL = app.Window().Get("URL").New(url, address).Get("href").String()
		if rest, found := strings.CutPrefix(relay.URL, "http"); found {
			relay.URL = "ws" + rest
		}
	}
	if origin := found.Get("origin"); origin.Truthy() {
		relay.Origin = origin.String()
	}
	relay.Loopback = found.Get("loopback").Truthy()
	return relay
}
