// Package site is the build system of Nine Squares. It turns the sources into
// static files, and exports those to a folder or hands them to a small server.
// It knows nothing of the games, and is no part of their WebAssembly.
//
// Sources are a tree holding go.mod, go.sum, app, engine and web. Building
// them needs the go command, and keeps its results in the user's cache folder.
// Each function tells out what it is doing; those that serve print their
// address there, and return nil once ctx is cancelled.
package site

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"

	"github.com/ninesquares/ninesquares/app/site/internal/build"
	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/compress"
	"github.com/ninesquares/ninesquares/app/site/internal/export"
	"github.com/ninesquares/ninesquares/app/site/internal/server"
	"github.com/ninesquares/ninesquares/app/site/internal/server/livereload"
)

// Serve builds the site from sources and serves it at addr. A browser on the
// same machine shows this build at once, even if it has stored another.
func Serve(ctx context.Context, sources fs.FS, addr string, out io.Writer) error {
	return server.Run(ctx, addr, "/", out, func(ctx context.Context) (http.Handler, error) {
		files, err := build.Site(ctx, sources, "/", bundle.OfflineToo, out, compress.Gzip)
		if err != nil {
			return nil, err
		}
		handler := server.Handler(files, "/")
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set(bundle.PreviewHeader, "true")
			handler.ServeHTTP(w, r)
		}), nil
	})
}

// ServeDir serves the exported site in dir at addr, under the base path that
// it was exported for. It builds nothing, and needs no Go.
func ServeDir(ctx context.Context, dir, addr string, out io.Writer) error {
	exported := export.Folder(dir)
	base, err := exported.Base()
	if err != nil {
		return err
	}
	return server.Run(ctx, addr, base, out, func(context.Context) (http.Handler, error) {
		return server.Handler(exported, base), nil
	})
}

// Develop serves the checkout in dir at addr. On each edit it builds again,
// and open pages reload or show what went wrong.
func Develop(ctx context.Context, dir, addr string, out io.Writer) error {
	return server.Run(ctx, addr, "/", out, func(ctx context.Context) (http.Handler, error) {
		return livereload.Start(ctx, dir, out, func() (bundle.Files, error) {
			return build.Site(ctx, os.DirFS(dir), "/", bundle.OnlineOnly, out)
		})
	})
}

// Export builds the site from sources and writes it to dir, for a host that
// serves dir at the path base. The same sources and Go version give the same
// bytes. Files that an earlier export wrote are replaced or removed; any other
// file is left alone, and if one is in the way nothing is written.
func Export(ctx context.Context, sources fs.FS, dir, base string, out io.Writer) error {
	base, err := bundle.ParseBase(base)
	if err != nil {
		return err
	}
	// A folder that cannot be made is better reported before a long build.
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot export to %q: %w", dir, err)
	}
	files, err := build.Site(ctx, sources, base, bundle.OfflineToo, out, compress.Gzip, compress.Brotli)
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was exported")
	}
	if err != nil {
		return err
	}
	if err := export.Folder(dir).Write(files); err != nil {
		return err
	}
	fmt.Fprintf(out, "Exported %d files to %s, to be served at %s\n", len(files), dir, base)
	return nil
}
