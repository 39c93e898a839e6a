package bundle

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A language is what the loader knows of a catalogue before it has fetched it.
type language struct {
	File string `json:"file"`
	// Words are the few messages that cannot wait for the file.
	Words map[words.Key]string `json:"words"`
}

// addLanguages adds each catalogue as an asset, and describes them by their tags. A catalogue
// also carries any first screens that are given for it, to take the place of the page's own.
func (f Files) addLanguages(sources fs.FS, firstScreens map[string][]Page) (map[string]language, error) {
	tags, err := words.Tags(sources)
	if err != nil {
		return nil, err
	}
	languages := map[string]language{}
	for _, tag := range tags {
		catalogue, err := words.Read(sources, words.File(tag))
		if err != nil {
			return nil, err
		}
		if catalogue.Tag() != tag {
			return nil, fmt.Errorf("%s: its language.tag is %q, which is not the file's name", words.File(tag), catalogue.Tag())
		}
		early := sayAll(catalogue, cannotWait)
		for _, page := range firstScreens[tag] {
			catalogue[words.Key("firstScreen:"+page.Name)] = words.Forms{"other": string(page.Body)}
		}
		content, err := json.Marshal(catalogue)
		if err != nil {
			return nil, err
		}
		languages[tag] = language{File: f.addAsset("words-"+tag+".json", content), Words: early}
	}
	return languages, nil
}

func cannotWait(key words.Key) bool {
	return strings.HasPrefix(string(key), "language.") && key != "language.tag" ||
		slices.Contains([]words.Key{"loader.downloadFailed", "tictactoe.title", "treasure.title", "today.title", "records.title"}, key)
}

// sayAll returns the texts of the wanted messages, by key.
func sayAll(catalogue words.Catalogue, wanted func(words.Key) bool) map[words.Key]string {
	texts := map[words.Key]string{}
	for key := range catalogue {
		if wanted(key) {
			texts[key] = words.SayIn(catalogue, key)
		}
	}
	return texts
}
