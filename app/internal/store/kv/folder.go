package kv

import (
	"maps"
	"strings"
)

// A Folder is the values of one format whose names start alike.
type Folder[T any] struct {
	db     *DB
	prefix string
	format *Format[T]
	values map[string]*Value[T]
	listed bool
}

// NewFolder returns the values whose names are prefix and then one word.
func NewFolder[T any](db *DB, prefix string, format *Format[T]) *Folder[T] {
	return &Folder[T]{db: db, prefix: prefix, format: format, values: map[string]*Value[T]{}}
}

// Value returns the one that has word after the prefix, stored or not.
func (f *Folder[T]) Value(word string) *Value[T] {
	if f.values[word] == nil {
		f.values[word] = NewValue(f.db, f.prefix+word, f.format)
	}
	return f.values[word]
}

// All returns every value by its word, in a map that the caller must not alter. Some may hold nothing.
func (f *Folder[T]) All() map[string]*Value[T] {
	if !f.listed {
		f.listed = true
		for _, name := range f.db.Names(f.prefix) {
			if word, ours := f.wordOf(name); ours {
				f.Value(word)
			}
		}
	}
	// Forget those that are gone, or a long sitting would gather one for each game.
	maps.DeleteFunc(f.values, func(_ string, v *Value[T]) bool { return v.loaded && !v.found && !v.unsaved })
	return f.values
}

func (f *Folder[T]) wordOf(name string) (string, bool) {
	word, found := strings.CutPrefix(name, f.prefix)
	return word, found && word != "" && !strings.ContainsAny(word, ": ")
}

// Holds reports whether a name is in the folder.
func (f *Folder[T]) Holds(name string) bool {
	_, ours := f.wordOf(name)
	return ours
}

// Sync takes in what another tab has stored under a name, or under any if it is "".
func (f *Folder[T]) Sync(name string) {
	if word, ours := f.wordOf(name); ours {
		f.Value(word).Sync()
	} else if name != "" {
		return
	} else {
		f.listed = false
		for _, value := range f.values {
			value.Sync()
		}
	}
	f.db.changes++ // There may be a value that nothing has read yet.
}
