// Package site is the build system of Nine Squares. It turns the sources into
// static files, and exports those to a folder or hands them to a small server.
// It knows nothing of the games, and is no part of their WebAssembly.
//
// Sources are a tree holding go.mod, go.sum, app, engine and web. Building
// them needs the go command, and keeps its results in the user's cache folder.
// Each function reports its progress to out; those that serve print their
// address there, and return nil once ctx is cancelled.
//
// Options are the fields of [ServeConfig] and [ExportConfig], whose zero values
// are the defaults.
package site

import (
	"context"
	"io"
	"net/http"
	"os"

	"github.com/ninesquares/ninesquares/app/site/internal/build"
	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/server/livereload"
)

// Develop serves the checkout in dir at addr. On each edit it builds again,
// and open pages reload or show what went wrong.
func Develop(ctx context.Context, dir, addr string, out io.Writer) error {
	return ServeConfig{}.run(ctx, addr, rootBase, out, func(ctx context.Context) (http.Handler, error) {
		return livereload.Start(ctx, dir, out, func() (bundle.Files, error) {
			return build.Site(ctx, os.DirFS(dir), bundle.Options{Address: atRoot, Reach: bundle.OnlineOnly}, out)
		})
	})
}
