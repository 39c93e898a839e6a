// Package export writes a built site to a folder and reads it back. The folder
// may hold other people's files too, which it never changes.
package export

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

// A Folder is the path of an exported site.
type Folder string

// Base returns the base path that the site was exported for.
func (f Folder) Base() (string, error) {
	const advice = "make one with: ninesquares export -out FOLDER"
	page, err := os.ReadFile(filepath.Join(string(f), "index.html"))
	if err != nil {
		return "", fmt.Errorf("%s is not an exported site (%w); %s", f, err, advice)
	}
	base, found := bundle.BaseOf(page)
	if !found {
		return "", fmt.Errorf("%s is not an exported site (its index.html is some other page); %s", f, advice)
	}
	return base, nil
}

// Open opens a regular file inside the folder. It looks afresh each time, so a
// new export is served without a restart.
func (f Folder) Open(name string) (io.ReadSeekCloser, error) {
	file, err := os.OpenInRoot(string(f), name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, fs.ErrNotExist
	}
	return file, nil
}
