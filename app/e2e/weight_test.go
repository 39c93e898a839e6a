package e2e

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// recordedFloors spares the test half a minute of compiling. Builds are
// reproducible, so the size follows from Go, go-app and the floor's source.
var recordedFloors = map[string]int{"go1.26.8 v10.1.11 eb49a86a": 1_909_229}

func TestThePageWeighsAtMostNineTenthsOfTheFloor(t *testing.T) {
	t.Parallel()
	p := drive.New(t, host.Shared(t).URL)
	p.Open("/")
	program, err := download(drive.Eval[string](p,
		`performance.getEntriesByType("resource").find(({ name }) => /\/ui\.\w+\.wasm$/.test(name)).name`))
	if err != nil || !bytes.HasPrefix(program, []byte("\x00asm")) {
		t.Fatalf("got %d bytes that are not the program: %v", len(program), err)
	}
	size, limit := gzippedSize(program), floorSize(t)*9/10
	t.Logf("the page's WebAssembly is %d bytes gzipped, with %d to spare", size, limit-size)
	if size > limit {
		t.Errorf("the limit is %d bytes: see Loading in docs/performance.md for what to look at", limit)
	}
}

// floorSize returns the gzipped size of the floor's WebAssembly, and compiles it if that is not on record.
func floorSize(t *testing.T) int {
	t.Helper()
	goApp, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Version}}", "github.com/maxence-charriere/go-app/v10").Output()
	if err != nil {
		t.Fatal(err)
	}
	source := sha256.Sum256(contentOf(t, filepath.Join(host.Root(t), host.Floor, "main.go")))
	inputs := fmt.Sprintf("%s %s %x", runtime.Version(), strings.TrimSpace(string(goApp)), source[:4])
	if size, found := recordedFloors[inputs]; found {
		return size
	}

	program := filepath.Join(t.TempDir(), "floor.wasm")
	host.CompileFloor(t, program)
	size := gzippedSize(contentOf(t, program))
	t.Logf("to skip compiling the floor, add to recordedFloors: %q: %d", inputs, size)
	return size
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
