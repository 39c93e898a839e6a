package bundle

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"text/template"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

const (
	manifestName = "manifest.webmanifest"

	// Only install dialogs and link previews show these, so they are not stored offline.
	screenshotPrefix = "screenshot-"
)

// addManifest adds the web app manifest, and the pictures that it names.
func (f Files) addManifest(sources fs.FS, base string, catalogue words.Catalogue) error {
	picturesIn := func(dir, prefix string) func(string) (string, error) {
		return func(name string) (string, error) {
			content, err := fs.ReadFile(sources, dir+name)
			return base + f.addAsset(prefix+name, content), err
		}
	}
	source, err := template.New("manifest.json").Funcs(template.FuncMap{
		"icon":       picturesIn("web/icons/", ""),
		"screenshot": picturesIn("web/screenshots/", screenshotPrefix),
		"sayQuoted": func(key words.Key) (string, error) {
			quoted, err := json.Marshal(words.SayIn(catalogue, key))
			return string(quoted), err
		},
	}).ParseFS(sources, "web/manifest.json")
	if err != nil {
		return err
	}
	// ParseBase lets through nothing that JSON would have to escape.
	var manifest bytes.Buffer
	err = source.Execute(&manifest, base)
	f[manifestName] = manifest.Bytes()
	return err
}
