package host

import (
	"os"
	"path/filepath"
	"testing"
)

// Checkout returns a copy of what a clone needs in order to build, for a test
// to edit, build in or delete.
func Checkout(tb testing.TB) string {
	tb.Helper()
	built(tb, shared) // It fills the build cache.
	dir := tb.TempDir()
	if err := copyCheckout(dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func copyCheckout(to string) error {
	from, err := root()
	if err != nil {
		return err
	}
	for _, name := range []string{"app", "engine", "web"} {
		if err := os.CopyFS(filepath.Join(to, name), os.DirFS(filepath.Join(from, name))); err != nil {
			return err
		}
	}
	for _, name := range []string{"Makefile", "go.mod", "go.sum", "main.go"} {
		content, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(to, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
