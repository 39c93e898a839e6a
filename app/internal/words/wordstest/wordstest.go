// Package wordstest makes words.Say speak English in a native test. Import it
// for that effect alone:
//
//	import _ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
package wordstest

import (
	"os"
	"path/filepath"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A test starts in its package's folder, somewhere below the catalogue's root.
func init() {
	root, err := os.Getwd()
	if err != nil {
		panic(err)
	}
	for root != filepath.Dir(root) && !isModule(root) {
		root = filepath.Dir(root)
	}
	english, err := words.Read(os.DirFS(root), words.English)
	if err != nil {
		panic(err)
	}
	words.Use(english)
}

func isModule(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err == nil
}
