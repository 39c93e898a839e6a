// Package plurals gives a catalogue its language's plural rules, outside a browser.
// The page must not import it: there the browser's Intl has them, at no cost in bytes.
package plurals

import (
	"cmp"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// Form returns the name of the CLDR plural form that a language uses with n.
func Form(tag string, n int) string {
	return formNames[plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0)]
}

// A Language is a catalogue that picks forms by its own rules.
type Language struct{ words.Catalogue }

// Message implements words.Language.
func (l Language) Message(key words.Key, n int) string {
	forms := l.Catalogue[key]
	if n == 0 && forms["zero"] != "" { // Any language may have one: Portuguese's "one" covers 0, but reads badly there.
		return forms["zero"]
	}
	return cmp.Or(forms[Form(l.Tag(), n)], forms["other"])
}
