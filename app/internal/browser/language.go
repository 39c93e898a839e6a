package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Language is the loader's catalogue, with the browser's plural rules and
// dates. Each message and each date crosses into Go once, when it is first said.
type Language struct {
	fetched map[form]string
	dates   map[styledDate]string
}

type styledDate struct {
	date  treasure.Date
	style words.DateStyle
}

type form struct {
	key words.Key
	n   int
}

// NewLanguage returns the language of the page.
func NewLanguage() Language { return Language{map[form]string{}, map[styledDate]string{}} }

// Message implements words.Language.
func (l Language) Message(key words.Key, n int) string {
	text, found := l.fetched[form{key, n}]
	if !found {
		text = loader().Call("message", string(key), n).String()
		l.fetched[form{key, n}] = text
	}
	return text
}

// Date implements words.Language.
func (l Language) Date(date treasure.Date, style words.DateStyle) string {
	text, found := l.dates[styledDate{date, style}]
	if !found {
		text = loader().Call("formatDate", date.Time().UnixMilli(), string(style)).String()
		l.dates[styledDate{date, style}] = text
	}
	return text
}

// Languages returns the tag of each language, and its name in itself.
func Languages() (tags, names []string) {
	for _, line := range strings.Split(loader().Call("languages").String(), "\n") {
		tag, name, _ := strings.Cut(line, " ")
		tags, names = append(tags, tag), append(names, name)
	}
	return tags, names
}

// NearestLanguage returns the tag of the language that serves a wish such as "pt-BR", or "".
func NearestLanguage(wanted string) string { return loader().Call("nearestLanguage", wanted).String() }

// ChangeLanguage fetches a language, or with "" the browser's. If it has changed, the page needs a NewLanguage.
func ChangeLanguage(tag string, done func(changed bool, err error)) {
	await(loader().Call("changeLanguage", tag), func(changed app.Value, err error) { done(err == nil && changed.Truthy(), err) })
}
