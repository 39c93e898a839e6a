//go:build js && wasm

// Ui is the page's WebAssembly program.
package main

import "github.com/ninesquares/ninesquares/app/internal/view/shell"

func main() { shell.Run() }
