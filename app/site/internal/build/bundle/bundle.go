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
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Compiled holds the parts of the site that the go command and esbuild make.
type Compiled struct {
	UI, Worker []byte // WebAssembly
	Scripts    Scripts
	Style      []byte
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
	base, reach, scripts := options.Base, options.Reach, compiled.Scripts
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
	worker, err := withBuild(scripts.Worker, workerBuild{Wasm: "../" + workerWasm})
	if err != nil {
		return nil, fmt.Errorf("writing the worker: %w", err)
	}
	build := loaderBuild{
		Wasm:       files.addAsset("ui.wasm", compiled.UI),
		WasmSize:   len(compiled.UI),
		Worker:     files.addAsset("worker.js", slices.Concat(scripts.Runtime, worker)),
		WorkerWasm: workerWasm,
	}
	if build.Languages, err = files.addLanguages(sources, translated); err != nil {
		return nil, fmt.Errorf("reading the words: %w", err)
	}
	if reach == OfflineToo {
		build.ServiceWorker = serviceWorkerName
	}
	loader, err := withBuild(scripts.Loader, build)
	if err != nil {
		return nil, fmt.Errorf("writing the loader: %w", err)
	}
	notFound, err := notFoundScript(sources, scripts.NotFound)
	if err != nil {
		return nil, fmt.Errorf("writing the script of the 404 page: %w", err)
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
		Loader:         base + files.addAsset("loader.js", slices.Concat(scripts.Runtime, loader)),
		NotFoundScript: base + files.addAsset("not-found.js", notFound),
		Style:          base + files.addAsset("style.css", compiled.Style),
		Icon:           base + files.addAsset("icon.svg", icon),
		AppleIcon:      base + files.addAsset("apple.png", appleIcon),
		Manifest:       base + manifestName,
		Sprites:        sprites,
		words:          catalogue,
	}
	// The version covers the files that carry it, so they are first written without.
	if err := files.addVersioned(sources, shared, pages, scripts.ServiceWorker, reach); err != nil {
		return nil, err
	}
	shared.Version = files.Version()
	return files, files.addVersioned(sources, shared, pages, scripts.ServiceWorker, reach)
}

// addVersioned adds the files that name the site's version.
func (f Files) addVersioned(sources fs.FS, shared frame, pages []Page, serviceWorker []byte, reach Reach) error {
	if err := f.addPages(sources, shared, pages); err != nil {
		return fmt.Errorf("writing the pages: %w", err)
	}
	if reach == OnlineOnly {
		return nil
	}
	if err := f.addServiceWorker(serviceWorker, shared); err != nil {
		return fmt.Errorf("writing the service worker: %w", err)
	}
	return nil
}
