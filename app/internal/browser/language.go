package browser

import (
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Language is the loader's catalogue, with the browser's plural rules and
// dates. Each message crosses into Go once, when it is first said.
type Language struct{ fetched map[form]string }

type form struct {
	key words.Key
	n   int
}

// NewLanguage returns the language of the page.
func NewLanguage() Language { return Language{map[form]string{}} }

// Message implements words.Language.
func (l Language) Message(key words.Key, n int) string {
	text, found := l.fetched[form{key, n}]
	if !found {
		text = loader().Call("message", string(key), n).String()
		l.fetched[form{key, n}] = text
	}
	return text
}

// DatePart implements words.Language.
func (Language) DatePart(date treasure.Date, part words.Part) string {
	return loader().Call("datePart", date.Time().UnixMilli(), string(part)).String()
}
