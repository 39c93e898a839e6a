package compress

import (
	"compress/gzip"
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

// The formats, each at its strongest setting. Brotli is then some twenty times
// slower than gzip, which only an export can afford.
var (
	Gzip = Format{"gzip", ".gz", runtime.Version(), func(w io.Writer, _ int) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // Only a bad level fails.
		return writer
	}}
	Brotli = Format{"br", ".br", moduleVersion("github.com/andybalholm/brotli"), func(w io.Writer, size int) io.WriteCloser {
		// Preparing the widest window takes longer than compressing a small file.
		windowBits := 24
		if size < slowSize {
			windowBits = bits.Len(slowSize)
		}
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: windowBits})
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
