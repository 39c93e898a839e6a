//go:build js && wasm

// Worker is the Web Worker's program: the engine protocol, and the QR codes that the page is spared the weight of.
package main

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/qr"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

func main() {
	engine := protocol.NewEngine(time.Now)
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := args[0].String()
		// This is for our own page, and no part of the protocol.
		if text, found := strings.CutPrefix(message, "qr "); found {
			return qr.SVG(text)
		}
		return string(engine.AnswerJSON([]byte(message)))
	}))
	select {}
}
