package browser

import (
	"encoding/hex"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/live"
)

// Secret returns 128 random bits, in hexadecimal.
func Secret() string {
	secret := make([]byte, 16)
	app.CopyBytesToGo(secret, app.Window().Get("crypto").Call("getRandomValues", app.Window().Get("Uint8Array").New(len(secret))))
	return hex.EncodeToString(secret)
}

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

type socket struct {
	value    app.Value
	handlers map[string]app.Func
	closed   bool
}

// Dial opens a WebSocket to the relay that find comes up with.
func Dial(find func(done func(Relay)), dispatch Dispatch, room string, events live.Events) live.Socket {
	s := &socket{}
	whileOpen := func(f func(app.Value)) app.Func {
		return callback(func(event app.Value) {
			dispatch(func() {
				if !s.closed {
					f(event)
				}
			})
		})
	}
	find(func(relay Relay) {
		if s.closed {
			return
		}
		if relay.URL == "" || try(func() { s.value = app.Window().Get("WebSocket").New(relay.URL + "?room=" + room) }) != nil {
			events.Closed(0)
			return
		}
		s.handlers = map[string]app.Func{
			"onopen":    whileOpen(func(app.Value) { events.Opened() }),
			"onmessage": whileOpen(func(event app.Value) { events.Heard(event.Get("data").String()) }),
			"onclose":   whileOpen(func(event app.Value) { events.Closed(event.Get("code").Int()) }),
		}
		for name, handler := range s.handlers {
			s.value.Set(name, handler)
		}
	})
	return s
}

func (s *socket) Send(text string) {
	const open = 1
	if s.value.Get("readyState").Int() == open {
		s.value.Call("send", text)
	}
}

func (s *socket) Close() {
	for name, handler := range s.handlers {
		s.value.Set(name, nil)
		handler.Release()
	}
	s.closed = true
	if s.handlers != nil {
		s.value.Call("close")
	}
}

// OnReturn calls f when the network comes back, or the player does.
func OnReturn(f func()) {
	returned := callback(func(app.Value) {
		if !document().Get("hidden").Bool() {
			f()
		}
	})
	for _, event := range []string{"online", "focus", "visibilitychange"} {
		app.Window().Call("addEventListener", event, returned)
	}
}
