// Package wordstest makes words.Say speak English in a native test. Import it
// for that effect alone:
//
//	import _ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
package wordstest

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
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
	words.Use(lazy(sync.OnceValue(func() words.Catalogue {
		english, err := words.Read(os.DirFS(root), words.English)
		if err != nil {
			panic(err)
		}
		return english
	})))
}

// lazy reads the catalogue during a test. The go command does not see a file
// that is read in init, and would answer from its cache after an edit.
type lazy func() words.Catalogue

func (l lazy) Message(key words.Key, n int) string { return l().Message(key, n) }

func (l lazy) Date(date treasure.Date, style words.DateStyle) string { return l().Date(date, style) }

func isModule(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err == nil
}
