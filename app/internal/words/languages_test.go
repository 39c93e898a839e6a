package words_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/app/internal/words/plurals"
)

// eachLanguage runs a test on every catalogue, with the plural forms that its language has.
func eachLanguage(t *testing.T, test func(t *testing.T, catalogue words.Catalogue, forms []string)) {
	t.Helper()
	tags, err := words.Tags(checkout)
	if err != nil || len(tags) == 0 {
		t.Fatalf("the languages are %q: %v", tags, err)
	}
	for _, tag := range tags {
		t.Run(tag, func(t *testing.T) {
			catalogue, err := words.Read(checkout, words.File(tag))
			if err != nil {
				t.Fatal(err)
			}
			forms := map[string]bool{"other": true}
			for n := range 200 {
				forms[plurals.Form(tag, n)] = true
			}
			test(t, catalogue, slices.Sorted(maps.Keys(forms)))
		})
	}
}

func TestEveryLanguageHasEveryMessageWithItsArgumentsAndPluralForms(t *testing.T) {
	source := english(t)
	eachLanguage(t, func(t *testing.T, catalogue words.Catalogue, pluralForms []string) {
		for key := range catalogue {
			if source[key] == nil {
				t.Errorf("%q is not in English", key)
			}
		}
		for key, original := range source {
			forms, want := catalogue[key], arguments(original)
			names := slices.Sorted(maps.Keys(forms))
			if !slices.Contains(pluralForms, "zero") {
				names = slices.DeleteFunc(names, func(name string) bool { return name == "zero" })
			}
			switch counted := len(original) > 1 || len(forms) > 1; {
			case forms == nil:
				t.Errorf("%q is missing", key)
				continue
			case counted && !slices.Equal(names, pluralForms):
				t.Errorf("%q has the forms %q, want %q", key, names, pluralForms)
			case counted && !slices.Contains(want, "n"):
				t.Errorf("%q has plural forms, but no n to choose by", key)
			}
			for name, text := range forms {
				got := arguments(words.Forms{"other": text})
				// A form may leave its number to the grammar, as Arabic's dual does.
				if len(original) > 1 || len(forms) > 1 {
					got = slices.Compact(slices.Sorted(slices.Values(append(got, "n"))))
				}
				if !slices.Equal(got, want) {
					t.Errorf("%q (%s) has the arguments %q, want %q", key, name, got, want)
				}
			}
		}
	})
}

func TestMessagesAreWholeAndTheirBracesMatch(t *testing.T) {
	eachLanguage(t, func(t *testing.T, catalogue words.Catalogue, _ []string) {
		for key, forms := range catalogue {
			for _, text := range forms {
				if text == "" || text != strings.TrimSpace(text) || strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
					t.Errorf("%q is empty, a fragment, or has a stray brace: %q", key, text)
				}
			}
		}
	})
}

func TestANameInTheOtherDirectionIsIsolated(t *testing.T) {
	for _, c := range []struct{ direction, name, want string }{
		{"ltr", "Ann", "Ann!"},
		{"ltr", "ليلى", "\u2068ليلى\u2069!"},
		{"rtl", "Ann", "\u2068Ann\u2069!"},
	} {
		language := words.Catalogue{"language.direction": {"other": c.direction}, "hello": {"other": "{name}!"}}
		if got := words.SayIn(language, "hello", words.Args{"name": c.name}); got != c.want {
			t.Errorf("%s: got %+q, want %+q", c.direction, got, c.want)
		}
	}
}
