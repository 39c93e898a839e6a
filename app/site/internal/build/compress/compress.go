// Package compress makes the precompressed copies of a site's files.
package compress

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
)

// slowSize is the size from which compressing takes long enough to be cached.
const slowSize = 256 << 10

// WithCopies returns files, and beside each a copy in each format that makes
// it smaller.
func WithCopies(ctx context.Context, files bundle.Files, formats []Format, store cache.Cache, out io.Writer) (bundle.Files, error) {
	var (
		work    sync.WaitGroup
		mu      sync.Mutex // guards out, all and failure
		all     = maps.Clone(files)
		failure error
	)
	for name, content := range files {
		for _, format := range formats {
			work.Go(func() {
				packed, err := format.cached(ctx, content, store, func() {
					mu.Lock()
					defer mu.Unlock()
					fmt.Fprintf(out, "Compressing %s%s (%.1f MB; the result is kept for next time)...\n",
						path.Base(name), format.Suffix, float64(len(content))/1e6)
				})
				mu.Lock()
				defer mu.Unlock()
				if err != nil {
					failure = fmt.Errorf("compressing %s: %w", name, err)
				} else if len(packed) < len(content) {
					all[name+format.Suffix] = packed
				}
			})
		}
	}
	work.Wait()
	if failure != nil {
		return nil, failure
	}
	return all, nil
}

// cached compresses content, and calls slow first if that will take a while.
func (f Format) cached(ctx context.Context, content []byte, store cache.Cache, slow func()) ([]byte, error) {
	if len(content) < slowSize {
		return f.encode(ctx, content)
	}
	name := "content" + f.Suffix
	key := cache.Key([]byte(f.Encoding), []byte(f.version), content)
	dir, err := store.Entry(key, []string{name}, func(dir string) error {
		slow()
		packed, err := f.encode(ctx, content)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), packed, 0o644)
	})
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, name))
}

// encode returns as soon as ctx is cancelled. Brotli cannot be stopped within
// a block, which takes seconds, so it is left to finish that block in the background.
func (f Format) encode(ctx context.Context, content []byte) ([]byte, error) {
	var packed bytes.Buffer
	done := make(chan error, 1)
	go func() { done <- write(ctx, f.newWriter(&packed, len(content)), content) }()
	select {
	case err := <-done:
		return packed.Bytes(), err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func write(ctx context.Context, w io.WriteCloser, content []byte) error {
	for chunk := range slices.Chunk(content, slowSize) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := w.Write(chunk); err != nil {
			return err
		}
	}
	return w.Close()
}
