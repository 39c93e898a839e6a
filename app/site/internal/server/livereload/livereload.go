// Package livereload serves a checkout while it is being edited: it builds
// again on each change, and tells the open pages.
package livereload

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

// Start builds the checkout in dir, and again after each edit until ctx is
// cancelled. A build that fails is reported, to out and in the page, and the
// last good one is still served.
func Start(ctx context.Context, dir string, out io.Writer, build func() (bundle.Files, error)) (http.Handler, error) {
	script, err := fs.ReadFile(os.DirFS(dir), "web/js/dev.js")
	if err != nil {
		return nil, fmt.Errorf("dev has to run in the top folder of a Nine Squares checkout: %w", err)
	}
	edits, err := watch(ctx, dir, out)
	if err != nil {
		return nil, fmt.Errorf("watching the sources: %w", err)
	}
	live := new(liveSite)
	live.latest.Store(newEdition(bundle.Files{"404.html": []byte(blankPage)}, script))
	rebuild := func() {
		files, err := build()
		switch {
		case ctx.Err() != nil:
		case err != nil:
			fmt.Fprintf(out, "%v\nThe build failed. Waiting for an edit.\n", err)
			live.publish(live.latest.Load().failed(err))
		default:
			fmt.Fprintln(out, "Built. Waiting for an edit.")
			live.publish(newEdition(files, script))
		}
	}
	rebuild()
	go func() {
		for range edits {
			rebuild()
		}
	}()
	return live, nil
}

// A liveSite serves the latest edition.
type liveSite struct{ latest atomic.Pointer[edition] }

func (s *liveSite) publish(next *edition) { close(s.latest.Swap(next).replaced) }

func (s *liveSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet && r.URL.Path == eventsPath {
		s.serveEvents(w, r)
		return
	}
	s.latest.Load().handler.ServeHTTP(w, r)
}

// serveEvents streams the status of this edition and of each later one.
func (s *liveSite) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	stream := http.NewResponseController(w)
	if stream.SetWriteDeadline(time.Time{}) != nil {
		return
	}
	for {
		current := s.latest.Load()
		message, err := json.Marshal(current.status)
		if err != nil {
			return
		}
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", message)
		if stream.Flush() != nil {
			return
		}
		select {
		case <-current.replaced:
		case <-r.Context().Done():
			return
		}
	}
}
