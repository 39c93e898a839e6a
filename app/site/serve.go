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
	"github.com/ninesquares/ninesquares/app/site/internal/relay"
	"github.com/ninesquares/ninesquares/app/site/internal/server"
)

// atRoot is the address of a site that is built to be served here.
var atRoot = bundle.Address{Base: "/"}

func rootBase() string { return atRoot.Base }

// A ServeConfig holds the options of a server.
type ServeConfig struct {
	// Dir is an exported site to serve in place of the sources, under the base
	// path that it was last exported for. That builds nothing, and needs no Go.
	Dir string

	// NoLive turns off the relay for live games. An exported site then offers the
	// one that it was exported with, if any.
	NoLive bool

	// AllowOrigins lets the pages of other origins, such as https://example.com,
	// use the relay.
	AllowOrigins []string
}

// Serve builds the site from sources and serves it at addr. A browser on the
// same machine shows this build at once, even if it has stored another.
func (c ServeConfig) Serve(ctx context.Context, sources fs.FS, addr string, out io.Writer) error {
	if c.Dir == "" {
		return c.run(ctx, addr, rootBase, out, func(ctx context.Context) (http.Handler, error) {
			return sourcesHandler(ctx, sources, out)
		})
	}
	exported := export.Folder(c.Dir)
	base, err := exported.Base()
	if err != nil {
		return err
	}
	// The base is read for each request, as a new export may change it.
	currentBase := func() string {
		if current, err := exported.Base(); err == nil {
			return current
		}
		return base // The folder is being replaced.
	}
	return c.run(ctx, addr, currentBase, out, func(context.Context) (http.Handler, error) {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			server.Handler(exported, currentBase()).ServeHTTP(w, r)
		}), nil
	})
}

// run serves the site that prepare returns, with the relay beside it.
func (c ServeConfig) run(ctx context.Context, addr string, base func() string, out io.Writer, prepare func(context.Context) (http.Handler, error)) error {
	var origins []string
	for _, spelling := range c.AllowOrigins {
		origin, err := bundle.ParseOrigin(spelling)
		if err != nil {
			return err
		}
		origins = append(origins, origin)
	}
	return server.Run(ctx, addr, base(), out, func(ctx context.Context, listening server.Listening) (http.Handler, error) {
		site, err := prepare(ctx)
		if err != nil || c.NoLive {
			return site, err
		}
		return server.Live{Site: site, Relay: relay.New(origins), Base: base, Listening: listening}, nil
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
