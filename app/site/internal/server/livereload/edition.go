package livereload

import (
	"bytes"
	"fmt"
	"net/http"
	"path"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/server"
)

const (
	scriptName = "_dev/reload.js"
	eventsPath = "/_dev/events"

	// blankPage is where the error shows while no build has succeeded.
	blankPage = `<!doctype html><html lang="en"><head><title>Nine Squares</title></head><body></body></html>`
)

// An edition is the outcome of one build.
type edition struct {
	handler  http.Handler
	status   status
	replaced chan struct{} // closed once there is a later edition
}

// A status is what a page is told. It reloads if its own version differs.
type status struct {
	Version string `json:"version"`
	Error   string `json:"error"`
}

// newEdition serves files, with the reloading script added to each page.
func newEdition(files bundle.Files, script []byte) *edition {
	version := files.Version()
	tag := fmt.Appendf(nil, `<script defer src="/%s" data-events=%q data-version=%q></script></head>`,
		scriptName, eventsPath, version)

	served := bundle.Files{scriptName: script}
	for name, content := range files {
		if path.Ext(name) == ".html" {
			content = bytes.Replace(content, []byte("</head>"), tag, 1)
		}
		served[name] = content
	}
	return &edition{server.Handler(served, "/"), status{Version: version}, make(chan struct{})}
}

// failed returns an edition that serves the same files, and reports err.
func (e *edition) failed(err error) *edition {
	return &edition{e.handler, status{e.status.Version, err.Error()}, make(chan struct{})}
}
