// Package bundle assembles the files of the site from the web folder and the
// compiled programs. It touches no disk and runs no command, and the same
// input always gives the same bytes.
package bundle

import (
	"fmt"
	"io/fs"
)

// Compiled holds the parts of the site that come from Go.
type Compiled struct {
	UI, Worker []byte // WebAssembly
	Runtime    []byte // Go's wasm_exec.js, which has to match the compiler
	Licenses   []byte
	Pages      []Page
}

// The values that the scripts know as BUILD. Their paths are relative: the
// loader's to the base, the worker's to itself.
type (
	loaderBuild struct {
		Wasm     string `json:"wasm"`
		WasmSize int    `json:"wasmSize"`
		Worker   string `json:"worker"`
	}
	workerBuild struct {
		Wasm string `json:"wasm"`
	}
)

// Assemble returns the site, to be served at base as ParseBase spells it.
func Assemble(sources fs.FS, compiled Compiled, base string) (Files, error) {
	files := Files{"licenses.txt": compiled.Licenses}

	worker, err := joinScript(sources, "web/js/worker.js", compiled.Runtime, workerBuild{
		Wasm: "../" + files.addAsset("worker.wasm", compiled.Worker),
	})
	if err != nil {
		return nil, fmt.Errorf("joining the worker: %w", err)
	}
	loader, err := joinScript(sources, "web/js/loader.js", compiled.Runtime, loaderBuild{
		Wasm:     files.addAsset("ui.wasm", compiled.UI),
		WasmSize: len(compiled.UI),
		Worker:   files.addAsset("worker.js", worker),
	})
	if err != nil {
		return nil, fmt.Errorf("joining the loader: %w", err)
	}
	style, err := joinStyle(sources, "web/style.css")
	if err != nil {
		return nil, fmt.Errorf("joining the style sheets: %w", err)
	}
	sprites, err := joinSprites(sources, "web/art/*.svg")
	if err != nil {
		return nil, fmt.Errorf("joining the drawings: %w", err)
	}
	icon, err := fs.ReadFile(sources, "web/icons/icon.svg")
	if err != nil {
		return nil, err
	}

	shared := frame{
		Base:    base,
		Loader:  base + files.addAsset("loader.js", loader),
		Style:   base + files.addAsset("style.css", style),
		Icon:    base + files.addAsset("icon.svg", icon),
		Sprites: sprites,
	}
	if err := files.addPages(sources, shared, compiled.Pages); err != nil {
		return nil, fmt.Errorf("writing the pages: %w", err)
	}
	return files, nil
}
