package compress

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
)

var formats = []Format{Gzip, Brotli}

func TestCopiesAreSmallerCorrectAndMadeOncePerContent(t *testing.T) {
	store := cache.Cache(t.TempDir())
	for _, round := range []struct {
		word        string
		slowNotices int
	}{{"nine", 2}, {"nine", 0}, {"four", 2}} {
		large := bytes.Repeat([]byte(round.word), slowSize/2)
		var out strings.Builder
		files, err := WithCopies(t.Context(), bundle.Files{"large": large, "tiny": []byte("x")}, formats, store, &out)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := slices.Sorted(maps.Keys(files)), []string{"large", "large.br", "large.gz", "tiny"}; !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		if got := strings.Count(out.String(), "Compressing"); got != round.slowNotices {
			t.Errorf("%+v: printed %q", round, out.String())
		}
		gunzip, err := gzip.NewReader(bytes.NewReader(files["large.gz"]))
		if err != nil {
			t.Fatal(err)
		}
		for _, reader := range []io.Reader{gunzip, brotli.NewReader(bytes.NewReader(files["large.br"]))} {
			if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, large) {
				t.Errorf("%+v: %T does not give the content back (error: %v)", round, reader, err)
			}
		}
	}
}

func TestCompressionCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := WithCopies(ctx, bundle.Files{"large": make([]byte, slowSize)}, formats, cache.Cache(t.TempDir()), io.Discard)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
}
