package compile

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
)

// copyModule writes into dir the sources that the programs are built from, and
// returns a key that changes only when those do.
func copyModule(sources fs.FS, dir string) (string, error) {
	var inputs [][]byte
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !compiledIn(name) && entry.IsDir():
			return fs.SkipDir
		case !compiledIn(name):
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
	for _, root := range []string{"go.mod", "go.sum", "app", "engine"} {
		if err := fs.WalkDir(sources, root, visit); err != nil {
			return "", err
		}
	}
	return cache.Key(inputs...), nil
}

// compiledIn reports whether a file or folder can affect the programs.
func compiledIn(name string) bool {
	last := path.Base(name)
	hidden := strings.HasPrefix(last, ".") || strings.HasPrefix(last, "_") || strings.HasSuffix(last, "~")
	test := name == "app/e2e" || last == "testdata" || strings.HasSuffix(last, "_test.go")
	return !hidden && !test && name != "app/site"
}
