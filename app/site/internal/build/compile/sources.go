package compile

import (
	"embed"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
)

// ownSource is the code that is running, which under dev may be older than the checkout's.
//
//go:embed *.go
var ownSource embed.FS

// ownKey returns a key that changes when this package does, and with it perhaps what it builds.
func ownKey() (string, error) {
	names, err := fs.Glob(ownSource, "*.go")
	if err != nil {
		return "", err
	}
	var inputs [][]byte
	for _, name := range names {
		if !isSource(name) {
			continue
		}
		content, err := ownSource.ReadFile(name)
		if err != nil {
			return "", err
		}
		inputs = append(inputs, content)
	}
	return cache.Key(inputs...), nil
}

// copyModule writes into dir the sources that the programs are built from, and
// returns a key that changes only when those do.
func copyModule(sources fs.FS, dir string) (string, error) {
	return copyFiles(sources, []string{"go.mod", "go.sum", "app", "engine"}, dir)
}

// copyFiles writes the source files under roots into dir, and returns a key of their names and contents.
func copyFiles(sources fs.FS, roots []string, dir string) (string, error) {
	var inputs [][]byte
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !isSource(name) && entry.IsDir():
			return fs.SkipDir
		case !isSource(name):
			return nil
		case entry.IsDir():
			return os.Mkdir(filepath.Join(dir, name), 0o755)
		}
		content, err := fs.ReadFile(sources, name)
		if err != nil {
			return err
		}
		inputs = append(inputs, []byte(name), content)
		return os.WriteFile(filepath.Join(dir, name), content, 0o644)
	}
	for _, root := range roots {
		if err := fs.WalkDir(sources, root, visit); err != nil {
			return "", err
		}
	}
	return cache.Key(inputs...), nil
}

// isSource reports whether a file or folder can affect what is compiled.
func isSource(name string) bool {
	last := path.Base(name)
	hidden := strings.HasPrefix(last, ".") || strings.HasPrefix(last, "_") || strings.HasSuffix(last, "~")
	test := name == "app/e2e" || last == "testdata" || strings.HasSuffix(last, "_test.go")
	return !hidden && !test && name != "app/site"
}
