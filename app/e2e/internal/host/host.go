// Package host builds the real command and runs it as a host would. It knows
// the command line and nothing of the code behind it.
//
// Whatever is slow to make is made once, on first use, and shared by the tests
// of a run. TestMain calls [Close] to release it. With -short nothing is made,
// and a test is skipped when it asks.
package host

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// run holds what the tests of one run share.
var run struct {
	scratch string
	server  *Server
	exports sync.Map // base path → func() (dir string, err error)
}

var root = sync.OnceValues(func() (string, error) {
	out, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
})

var program = sync.OnceValues(func() (string, error) {
	dir, err := root()
	if err != nil {
		return "", err
	}
	if err := dependOnSources(dir); err != nil {
		return "", err
	}
	if run.scratch, err = os.MkdirTemp("", "ninesquares-e2e-"); err != nil {
		return "", err
	}
	path := filepath.Join(run.scratch, "ninesquares")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Dir = dir
	return path, complete(build)
})

// Root returns the folder that holds go.mod.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := root()
	if err != nil {
		tb.Fatal(err)
	}
	return dir
}

// Program returns the path of the built command.
func Program(tb testing.TB) string {
	tb.Helper()
	return built(tb, program)
}

// Export returns a folder holding the site as exported for base. Tests share
// it, so one that changes files works on a copy.
func Export(tb testing.TB, base string) string {
	tb.Helper()
	return built(tb, func() (string, error) { return export(base) })
}

func export(base string) (string, error) {
	// Each build fills the cache for the next. Side by side, all would do the same work.
	server, err := shared()
	if err == nil && base != "/" {
		_, err = export("/")
	}
	if err != nil {
		return "", err
	}
	once, _ := run.exports.LoadOrStore(base, sync.OnceValues(func() (string, error) {
		dir, err := os.MkdirTemp(run.scratch, "export-")
		if err != nil {
			return "", err
		}
		return dir, complete(exec.Command(server.program, "export", "-out", dir, "-base", base))
	}))
	return once.(func() (string, error))()
}

// Close stops the shared server, and removes the command and its exports.
func Close() {
	if run.server != nil {
		run.server.Stop()
	}
	if err := os.RemoveAll(run.scratch); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

// dependOnSources lists the product's folders. go test watches only the files
// that the test itself touches, so without this it would repeat a cached pass
// after an edit that only the go build subprocess sees.
func dependOnSources(dir string) error {
	for _, name := range []string{"main.go", "go.mod", "app", "engine", "web"} {
		err := filepath.WalkDir(filepath.Join(dir, name), func(_ string, _ fs.DirEntry, err error) error {
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// complete runs cmd, and puts its output in the error if it fails.
func complete(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

// built returns something that the tests share, and that is slow to make.
func built[T any](tb testing.TB, get func() (T, error)) T {
	tb.Helper()
	if testing.Short() {
		tb.Skip("-short skips the tests that build the site")
	}
	value, err := get()
	if err != nil {
		tb.Fatal(err)
	}
	return value
}
