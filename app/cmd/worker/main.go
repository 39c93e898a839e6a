//go:build js && wasm

// Worker is the Web Worker's program: the engine protocol, and the QR codes that the page is spared the weight of.
package main

import (
	"strings"
	"syscall/js"

	"github.com/ninesquares/ninesquares/app/internal/worker/pace"
	"github.com/ninesquares/ninesquares/app/internal/worker/qr"
	"github.com/ninesquares/ninesquares/engine/thinker"
)

func main() {
	nextMessage, touched := awaiter("nextMessage"), awaiter("hearTouches")
	clock := pace.Clock{Touched: func() bool { return touched().Bool() }}
	engine := thinker.New(clock.Now)
	for {
		message := nextMessage().String()
		// This is for our own page, and no part of the protocol.
		if text, found := strings.CutPrefix(message, "qr "); found {
			js.Global().Call("postMessage", qr.SVG(text))
			continue
		}
		clock.Begin()
		js.Global().Call("postMessage", string(engine.AnswerJSON([]byte(message))))
	}
}

// awaiter returns a function that calls one of the script's, and waits for the value that it promises.
func awaiter(name string) func() js.Value {
	values := make(chan js.Value, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		values <- args[0]
		return nil
	})
	return func() js.Value {
		js.Global().Call(name).Call("then", receive)
		return <-values
	}
}
