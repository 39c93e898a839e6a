package words_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/app/internal/words/plurals"
)

// eachLanguage runs a test on every catalogue, with the plural forms that its language needs.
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
			test(t, catalogue, neededForms(tag))
		})
	}
}

// neededForms returns the sorted plural forms that a language uses for the counts that a game reaches.
func neededForms(tag string) []string {
	forms := map[string]bool{"other": true}
	for n := range 200 {
		forms[plurals.Form(tag, n)] = true
	}
	return slices.Sorted(maps.Keys(forms))
}

// hasForms reports whether a message has the needed forms, and no others but the two that any language may add:
// "zero", and "many", which some languages use only for millions or fractions.
func hasForms(forms words.Forms, needed []string) bool {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(forms)), func(name string) bool {
		return (name == "zero" || name == "many") && !slices.Contains(needed, name)
	})
	return slices.Equal(names, needed)
}

func TestZeroAndManyAreOptionalUnlessALanguageCountsWithThem(t *testing.T) {
	for _, c := range []struct {
		tag, names string
		want       bool
	}{
		{"fr", "one other", true},
		{"fr", "one many other", true},
		{"pt", "zero one many other", true},
		{"fr", "many other", false},
		{"fr", "one few other", false},
		{"ar", "zero one two few many other", true},
		{"ar", "zero one two few other", false},
	} {
		forms := words.Forms{}
		for name := range strings.FieldsSeq(c.names) {
			forms[name] = "{n}"
		}
		if got := hasForms(forms, neededForms(c.tag)); got != c.want {
			t.Errorf("%s with the forms %q passes: %t, want %t", c.tag, c.names, got, c.want)
		}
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
			switch counted := len(original) > 1 || len(forms) > 1; {
			case forms == nil:
				t.Errorf("%q is missing", key)
				continue
			case counted && !hasForms(forms, pluralForms):
				t.Errorf("%q has the forms %q, want %q", key, slices.Sorted(maps.Keys(forms)), pluralForms)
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

func TestEveryLanguageLightsThePhrasesThatEnglishDoes(t *testing.T) {
	lights := func(forms words.Forms) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\[[abc]\||\[|\]`).FindAllString(forms["other"], -1)))
	}
	source := english(t)
	eachLanguage(t, func(t *testing.T, catalogue words.Catalogue, _ []string) {
		for key, forms := range catalogue {
			if got, want := lights(forms), lights(source[key]); !slices.Equal(got, want) {
				t.Errorf("%q has the marks %q, want %q", key, got, want)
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
