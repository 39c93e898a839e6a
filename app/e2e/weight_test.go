package e2e

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// The target is the floor's size, which the page misses: see docs/performance.md. This keeps it from growing unnoticed.
const ceilingPercent = 106

func TestThePageWeighsLittleMoreThanTheFloor(t *testing.T) {
	t.Parallel()
	p := drive.New(t, host.Shared(t).URL)
	p.Open("/")
	program, err := download(drive.Eval[string](p,
		`performance.getEntriesByType("resource").find(({ name }) => /\/ui\.\w+\.wasm$/.test(name)).name`))
	if err != nil || !bytes.HasPrefix(program, []byte("\x00asm")) {
		t.Fatalf("got %d bytes that are not the program: %v", len(program), err)
	}
	size, floor := gzippedSize(program), floorSize(t)
	t.Logf("the page's WebAssembly is %d bytes gzipped, and the floor's %d", size, floor)
	if limit := floor * ceilingPercent / 100; size > limit {
		t.Errorf("the limit is %d bytes: see Loading in docs/performance.md for what to look at", limit)
	}
}

// floorSize returns the gzipped size of the floor's WebAssembly.
func floorSize(t *testing.T) int {
	t.Helper()
	program := filepath.Join(t.TempDir(), "floor.wasm")
	host.CompileFloor(t, program)
	return gzippedSize(contentOf(t, program))
}

func gzippedSize(content []byte) int {
	// Neither a valid level nor a write to memory can fail.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(content)
	packer.Close()
	return packed.Len()
}

func contentOf(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}
