package site

import (
	"context"
	"io"
	"io/fs"
	"net/http"

	"github.com/ninesquares/ninesquares/app/site/internal/build"
	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/compress"
	"github.com/ninesquares/ninesquares/app/site/internal/export"
	"github.com/ninesquares/ninesquares/app/site/internal/server"
)

// atRoot is the address of a site that is built to be served here.
var atRoot = bundle.Address{Base: "/"}

// A ServeConfig holds the options of a server.
type ServeConfig struct {
	_ growing

	// Dir is an exported site to serve in place of the sources, under the base
	// path that it was last exported for. That builds nothing, and needs no Go.
	Dir string
}

// Serve builds the site from sources and serves it at addr. A browser on the
// same machine shows this build at once, even if it has stored another.
func (c ServeConfig) Serve(ctx context.Context, sources fs.FS, addr string, out io.Writer) error {
	if c.Dir == "" {
		return server.Run(ctx, addr, atRoot.Base, out, func(ctx context.Context) (http.Handler, error) {
			return sourcesHandler(ctx, sources, out)
		})
	}
	exported := export.Folder(c.Dir)
	base, err := exported.Base()
	if err != nil {
		return err
	}
	return server.Run(ctx, addr, base, out, func(context.Context) (http.Handler, error) {
		return folderHandler(exported, base), nil
	})
}

func sourcesHandler(ctx context.Context, sources fs.FS, out io.Writer) (http.Handler, error) {
	files, err := build.Site(ctx, sources, bundle.Options{Address: atRoot, Reach: bundle.OfflineToo}, out, compress.Gzip)
	if err != nil {
		return nil, err
	}
	handler := server.Handler(files, atRoot.Base)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(bundle.PreviewHeader, "true")
		handler.ServeHTTP(w, r)
	}), nil
}

// folderHandler reads the base for each request, as a new export may change it.
func folderHandler(exported export.Folder, firstBase string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		base, err := exported.Base()
		if err != nil {
			base = firstBase // The folder is being replaced.
		}
		server.Handler(exported, base).ServeHTTP(w, r)
	})
}
