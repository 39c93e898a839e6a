//go:build js && wasm

// Worker is the Web Worker's program: the engine protocol, and nothing else.
package main

import (
	"syscall/js"
	"time"

	"github.com/ninesquares/ninesquares/engine/protocol"
)

func main() {
	engine := protocol.NewEngine(time.Now)
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(engine.AnswerJSON([]byte(args[0].String())))
	}))
	select {}
}
