package browser

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Language is the loader's catalogue, with the browser's plural rules and
// month names. Each message crosses into Go once, when it is first said.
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

// Month implements words.Language.
func (Language) Month(month time.Month) string {
	return loader().Call("monthName", int(month)).String()
}
