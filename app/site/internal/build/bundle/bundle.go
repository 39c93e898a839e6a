// Package bundle assembles the files of the site from the web folder and the
// compiled programs. It touches no disk and runs no command, and the same
// input always gives the same bytes.
package bundle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Compiled holds the parts of the site that come from Go.
type Compiled struct {
	UI, Worker []byte // WebAssembly
	Runtime    []byte // Go's wasm_exec.js, which has to match the compiler
	Licenses   []byte
	Pages      map[string][]Page // by language
}

// The values that the scripts know as BUILD. Their paths are relative: the
// loader's to the base, the worker's to itself.
type (
	loaderBuild struct {
		Wasm          string `json:"wasm"`
		WasmSize      int    `json:"wasmSize"`
		Worker        string `json:"worker"`
		WorkerWasm    string `json:"workerWasm"`
		ServiceWorker string `json:"serviceWorker,omitempty"`

		Languages map[string]language `json:"languages"` // by tag
	}
	workerBuild struct {
		Wasm string `json:"wasm"`
	}
)

// Options are the ways in which two sites from the same sources may differ.
type Options struct {
	Address
	Reach Reach
	Relay Relay
	// Language is the one that the pages are written in, and English if it is "".
	Language string
}

// Assemble returns the site.
func Assemble(sources fs.FS, compiled Compiled, options Options) (Files, error) {
	base, reach := options.Base, options.Reach
	files := Files{"licenses.txt": compiled.Licenses}

	siteLanguage := cmp.Or(options.Language, "en")
	pages, translated := compiled.Pages[siteLanguage], maps.Clone(compiled.Pages)
	delete(translated, siteLanguage)
	catalogue, err := words.Read(sources, words.File(siteLanguage))
	if err != nil {
		return nil, fmt.Errorf("reading the words: %w", err)
	}
	if files[RelayFile], err = json.Marshal(options.Relay); err != nil {
		return nil, err
	}
	workerWasm := files.addAsset("worker.wasm", compiled.Worker)
	worker, err := joinScript(sources, "web/js/worker.js", compiled.Runtime, workerBuild{Wasm: "../" + workerWasm})
	if err != nil {
		return nil, fmt.Errorf("joining the worker: %w", err)
	}
	build := loaderBuild{
		Wasm:       files.addAsset("ui.wasm", compiled.UI),
		WasmSize:   len(compiled.UI),
		Worker:     files.addAsset("worker.js", worker),
		WorkerWasm: workerWasm,
	}
	if build.Languages, err = files.addLanguages(sources, translated); err != nil {
		return nil, fmt.Errorf("reading the words: %w", err)
	}
	if reach == OfflineToo {
		build.ServiceWorker = serviceWorkerName
	}
	loader, err := joinScript(sources, "web/js/loader.js", compiled.Runtime, build)
	if err != nil {
		return nil, fmt.Errorf("joining the loader: %w", err)
	}
	notFound, err := notFoundScript(sources)
	if err != nil {
		return nil, fmt.Errorf("joining the script of the 404 page: %w", err)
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
	appleIcon, err := fs.ReadFile(sources, "web/icons/apple.png")
	if err != nil {
		return nil, err
	}
	if err := files.addManifest(sources, base, catalogue); err != nil {
		return nil, fmt.Errorf("writing the manifest: %w", err)
	}

	shared := frame{
		Address:        options.Address,
		Loader:         base + files.addAsset("loader.js", loader),
		NotFoundScript: base + files.addAsset("not-found.js", notFound),
		Style:          base + files.addAsset("style.css", style),
		Icon:           base + files.addAsset("icon.svg", icon),
		AppleIcon:      base + files.addAsset("apple.png", appleIcon),
		Manifest:       base + manifestName,
		Sprites:        sprites,
		words:          catalogue,
	}
	// The version covers the files that carry it, so they are first written without.
	if err := files.addVersioned(sources, shared, pages, reach); err != nil {
		return nil, err
	}
	shared.Version = files.Version()
	return files, files.addVersioned(sources, shared, pages, reach)
}

// addVersioned adds the files that name the site's version.
func (f Files) addVersioned(sources fs.FS, shared frame, pages []Page, reach Reach) error {
	if err := f.addPages(sources, shared, pages); err != nil {
		return fmt.Errorf("writing the pages: %w", err)
	}
	if reach == OnlineOnly {
		return nil
	}
	if err := f.addServiceWorker(sources, shared); err != nil {
		return fmt.Errorf("joining the service worker: %w", err)
	}
	return nil
}
