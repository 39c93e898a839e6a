package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
)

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
