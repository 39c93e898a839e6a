// Package words turns a key and its arguments into what a player reads. The
// messages are in web/lang, one file a language, and none is compiled in.
//
// A message is a text, or an object with a text for each of the language's
// CLDR plural forms, of which the argument "n" picks one. {name} stands for an
// argument, and {name:short} for a date without its year.
package words

import (
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Key names a message.
type Key string

// Args are a message's arguments: each a string, an int, a treasure.Date or an error.
type Args map[string]any

// A Language supplies messages.
type Language interface {
	// Message returns the form of a message that goes with n, or "" if it has no such message.
	Message(key Key, n int) string
	// Date writes a date as the language does.
	Date(treasure.Date, DateStyle) string
}

// A DateStyle is how much of a date is written.
type DateStyle string

// The styles.
const (
	Full         DateStyle = "full"         // 29 Dec 2026
	Short        DateStyle = "short"        // 29 Dec
	WithWeekday  DateStyle = "withWeekday"  // Tuesday 29 December
	MonthAndYear DateStyle = "monthAndYear" // December 2026
	Weekday      DateStyle = "weekday"      // T
)

// Date writes a date in the language in use.
func Date(date treasure.Date, style DateStyle) string { return current.Date(date, style) }

var current Language = Catalogue{}

// Use sets the language of Say. It must not run at the same time as Say.
func Use(language Language) { current = language }

// Tag names the language in use, such as "en". Whatever keeps words, or skips a redraw, has to watch it.
func Tag() string { return Say("language.tag") }

// Say returns a message in the language in use, or the key if there is none.
// It takes at most one Args.
func Say(key Key, args ...Args) string { return SayIn(current, key, args...) }

// SayIn is Say in a given language.
func SayIn(language Language, key Key, args ...Args) string {
	var given Args
	if len(args) > 0 {
		given = args[0]
	}
	return fill(language, pattern(language, key, given), given)
}

// Around returns what a message says before and after its argument name, so
// that a view can give that argument an element of its own.
func Around(key Key, name string, args Args) (before, after string) {
	before, after, _ = strings.Cut(pattern(current, key, args), "{"+name+"}")
	return fill(current, before, args), fill(current, after, args)
}

// Sentences puts whole sentences one after another. It skips empty ones.
func Sentences(sentences ...string) string { return join("between.sentences", sentences) }

// Notes lists notes that each stand alone, as in "X, last move". It skips empty ones.
func Notes(notes ...string) string { return join("between.notes", notes) }

// join takes its separator from a message of the form "{a}, {b}", as a message cannot be empty.
func join(key Key, texts []string) string {
	separator := strings.TrimSuffix(strings.TrimPrefix(pattern(current, key, nil), "{a}"), "{b}")
	var joined strings.Builder
	for _, text := range texts {
		if text != "" && joined.Len() > 0 {
			joined.WriteString(separator)
		}
		joined.WriteString(text)
	}
	return joined.String()
}

func pattern(language Language, key Key, args Args) string {
	n, _ := args["n"].(int)
	if text := language.Message(key, n); text != "" {
		return text
	}
	return string(key)
}

// fill makes one pass, so braces in an argument, such as a player's name, stay as they are.
func fill(language Language, text string, args Args) string {
	if len(args) == 0 {
		return text
	}
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{")
		placeholder, after, found := strings.Cut(rest, "}")
		if !found {
			return filled.String() + text
		}
		filled.WriteString(before)
		filled.WriteString(format(language, placeholder, args))
		text = after
	}
}

func format(language Language, placeholder string, args Args) string {
	name, short := strings.CutSuffix(placeholder, ":short")
	switch value := args[name].(type) {
	case string:
		if name == "name" || name == "opponent" || name == "value" {
			return isolate(language, value)
		}
		return value
	case int:
		return strconv.Itoa(value)
	case treasure.Date:
		if short {
			return language.Date(value, Short)
		}
		return language.Date(value, Full)
	case error:
		return value.Error()
	}
	return "{" + placeholder + "}"
}

// isolate keeps a player's text from reordering the sentence around it, where the two may run in opposite directions.
func isolate(language Language, text string) string {
	rightToLeft := func(r rune) bool { return r >= 0x0590 && r <= 0x08ff || r >= 0xfb1d && r <= 0xfefc }
	if language.Message("language.direction", 0) == "rtl" || strings.ContainsFunc(text, rightToLeft) {
		return "\u2068" + text + "\u2069"
	}
	return text
}
