//go:build bench

package bench

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

func TestMain(m *testing.M) {
	defer host.Close()
	defer drive.Close()
	m.Run()
}

// exportFloor builds the floor with go-app's own exporter, and returns its folder.
func exportFloor(b *testing.B) string {
	b.Helper()
	dir := b.TempDir()
	export := exec.Command("go", "run", host.Floor, dir)
	export.Dir = host.Root(b)
	host.Complete(b, export)
	host.CompileFloor(b, filepath.Join(dir, "web", "app.wasm"))
	icon := read(b, filepath.Join(host.Root(b), "web", "icons", "icon.svg"))
	if err := os.WriteFile(filepath.Join(dir, "web", "icon.svg"), icon, 0o644); err != nil {
		b.Fatal(err)
	}
	return dir
}

// read returns the content of the one file that matches pattern.
func read(b *testing.B, pattern string) []byte {
	b.Helper()
	names, err := filepath.Glob(pattern)
	if len(names) != 1 {
		b.Fatalf("%s matches %q (%v), want one file", pattern, names, err)
	}
	content, err := os.ReadFile(names[0])
	if err != nil {
		b.Fatal(err)
	}
	return content
}

func serve(b *testing.B, dir string) *host.Recorder {
	b.Helper()
	return host.Record(b, gzipped(b, dir))
}

// gzipped answers with a folder's files, compressed ahead of time. The game and the
// floor both use it, so that the server makes no difference between them.
func gzipped(b *testing.B, dir string) http.Handler {
	b.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if ext := path.Ext(name); err == nil && !entry.IsDir() && ext != ".gz" && ext != ".br" {
			files["/"+name] = packed(read(b, filepath.Join(dir, name)), newGzip)
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path
		if strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		content, found := files[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(content) // It fails only once the tab has left.
	})
}

func newGzip(w io.Writer) io.WriteCloser {
	writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // Only a bad level fails.
	return writer
}

func packed(content []byte, newWriter func(io.Writer) io.WriteCloser) []byte {
	var out bytes.Buffer
	writer := newWriter(&out)
	_, _ = writer.Write(content) // A write to memory cannot fail.
	writer.Close()
	return out.Bytes()
}

// compare reports a figure of the game's, the floor's, and their ratio.
func compare(b *testing.B, unit string, game, floor float64) {
	b.ReportMetric(0, "ns/op") // Hides the time that measuring took.
	b.ReportMetric(game, "game-"+unit)
	b.ReportMetric(floor, "floor-"+unit)
	b.ReportMetric(game/floor, "ratio")
}

// medians samples the two in turns, and swaps who goes first each round, so
// that a busy spell on the machine costs both alike.
func medians(rounds int, game, floor func() float64) (ofGame, ofFloor float64) {
	var games, floors []float64
	for round := range rounds {
		if round%2 == 0 {
			games, floors = append(games, game()), append(floors, floor())
		} else {
			floors, games = append(floors, floor()), append(games, game())
		}
	}
	return median(games), median(floors)
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
