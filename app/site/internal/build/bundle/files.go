package bundle

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// Files is a site: contents by slash-separated path from its base.
type Files map[string][]byte

// Open returns a reader of the named file, or fs.ErrNotExist.
func (f Files) Open(name string) (io.ReadSeekCloser, error) {
	content, found := f[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return openFile{bytes.NewReader(content)}, nil
}

type openFile struct{ *bytes.Reader }

func (openFile) Close() error { return nil }

// addAsset adds content under a path made of name and a hash, and returns it.
func (f Files) addAsset(name string, content []byte) string {
	sum := sha256.Sum256(content)
	ext := path.Ext(name)
	asset := fmt.Sprintf("assets/%s.%x%s", strings.TrimSuffix(name, ext), sum[:6], ext)
	f[asset] = content
	return asset
}

var assetPath = regexp.MustCompile(`^assets/[\w-]+\.[0-9a-f]{12}\.`)

// IsAsset reports whether a file is named after its content, and so never
// changes.
func IsAsset(name string) bool { return assetPath.MatchString(name) }
