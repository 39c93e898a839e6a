// Package build turns the sources into the files of the site, in three steps:
// compile, bundle and compress. It keeps what is slow to make in a cache, and
// knows nothing of where the files go.
package build

import (
	"context"
	"io"
	"io/fs"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
	"github.com/ninesquares/ninesquares/app/site/internal/build/compile"
	"github.com/ninesquares/ninesquares/app/site/internal/build/compress"
)

// Site returns the site's files, with a compressed copy in each
// of the formats. It reports each slow step to out.
func Site(ctx context.Context, sources fs.FS, options bundle.Options, out io.Writer, formats ...compress.Format) (bundle.Files, error) {
	store, err := cache.ForUser()
	if err != nil {
		return nil, err
	}
	compiled, err := compile.Sources(ctx, sources, options.Base, store, out)
	if err != nil {
		return nil, err
	}
	files, err := bundle.Assemble(sources, compiled, options)
	if err != nil {
		return nil, err
	}
	return compress.WithCopies(ctx, files, formats, store, out)
}
