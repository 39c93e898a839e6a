package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// English is the path of the English catalogue in the sources.
const English = "web/lang/en.json"

// File returns the path of a language's catalogue in the sources.
func File(tag string) string { return path.Join(path.Dir(English), tag+".json") }

// Tags lists the languages that the sources have.
func Tags(sources fs.FS) ([]string, error) {
	names, err := fs.Glob(sources, File("*"))
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".json")
	}
	return names, err
}

// A Catalogue is a language's file, read whole, for use outside a browser: in
// the site's build, and in tests. It has English plural rules and dates.
type Catalogue map[Key]Forms

// Forms holds a message's texts by CLDR plural form. A message with one text has only "other".
type Forms map[string]string

// Read returns the catalogue in the named file.
func Read(sources fs.FS, name string) (Catalogue, error) {
	content, err := fs.ReadFile(sources, name)
	if err != nil {
		return nil, err
	}
	var catalogue Catalogue
	if err := json.Unmarshal(content, &catalogue); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return catalogue, nil
}

// Tag returns the catalogue's language, such as "en".
func (c Catalogue) Tag() string { return c.Message("language.tag", 0) }

// MarshalJSON writes what UnmarshalJSON reads.
func (f Forms) MarshalJSON() ([]byte, error) {
	if len(f) == 1 {
		return json.Marshal(f["other"])
	}
	return json.Marshal(map[string]string(f))
}

// UnmarshalJSON reads a text, or an object of texts.
func (f *Forms) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*f = Forms{"other": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(f))
}

// Message implements Language.
func (c Catalogue) Message(key Key, n int) string {
	if one, found := c[key]["one"]; found && n == 1 {
		return one
	}
	return c[key]["other"]
}

// Date implements Language.
func (Catalogue) Date(date treasure.Date, style DateStyle) string {
	if style == Weekday {
		return date.Time().Weekday().String()[:1]
	}
	layouts := map[DateStyle]string{Full: "2 Jan 2006", Short: "2 Jan", WithWeekday: "Monday 2 January", MonthAndYear: "January 2006"}
	return date.Time().Format(layouts[style])
}
