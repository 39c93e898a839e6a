package bundle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A language is what the loader knows of a catalogue before it has fetched it.
type language struct {
	File string `json:"file"`
	// Words are the loader's own messages, which it needs when a download fails.
	Words map[words.Key]string `json:"words"`
}

// addLanguages adds each catalogue as an asset, and describes them by their tags.
func (f Files) addLanguages(sources fs.FS) (map[string]language, error) {
	names, err := fs.Glob(sources, path.Join(path.Dir(words.English), "*.json"))
	if err != nil {
		return nil, err
	}
	languages := map[string]language{}
	for _, name := range names {
		catalogue, err := words.Read(sources, name)
		if err != nil {
			return nil, err
		}
		tag := words.SayIn(catalogue, "language.tag")
		if _, taken := languages[tag]; taken {
			return nil, fmt.Errorf("%s: another catalogue has the tag %q already", name, tag)
		}
		content, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		var compact bytes.Buffer
		if err := json.Compact(&compact, content); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		languages[tag] = language{File: f.addAsset("words-"+path.Base(name), compact.Bytes()), Words: loaderWords(catalogue)}
	}
	return languages, nil
}

func loaderWords(catalogue words.Catalogue) map[words.Key]string {
	own := map[words.Key]string{}
	for key := range catalogue {
		if strings.HasPrefix(string(key), "loader.") {
			own[key] = words.SayIn(catalogue, key)
		}
	}
	return own
}
