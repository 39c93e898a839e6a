package compress

import (
	"compress/gzip"
	"fmt"
	"io"
	"math/bits"
	"runtime"
	"runtime/debug"

	"github.com/andybalholm/brotli"
)

// A Format is a way to compress a file.
type Format struct {
	Encoding string // its name in HTTP
	Suffix   string // what it adds to a file's name

	version   string // of the encoder, whose output may change between releases
	newWriter func(w io.Writer, size int) io.WriteCloser
}

// brotliQuality is one below the strongest, which saves 3% more but crawls
// through the long, nearly empty tables in Go's WebAssembly.
const brotliQuality = 10

// The formats. Brotli is many times slower than gzip, which only an export can afford.
var (
	Gzip = Format{"gzip", ".gz", runtime.Version(), func(w io.Writer, _ int) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // Only a bad level fails.
		return writer
	}}
	Brotli = Format{"br", ".br", fmt.Sprint(moduleVersion("github.com/andybalholm/brotli"), "/", brotliQuality), func(w io.Writer, size int) io.WriteCloser {
		// Preparing the widest window takes longer than compressing a small file.
		windowBits := 24
		if size < slowSize {
			windowBits = bits.Len(slowSize)
		}
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotliQuality, LGWin: windowBits})
	}}
)

func moduleVersion(path string) string {
	if info, found := debug.ReadBuildInfo(); found {
		for _, module := range info.Deps {
			if module.Path == path {
				return module.Version
			}
		}
	}
	return ""
}
