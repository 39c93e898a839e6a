package kv

import "github.com/ninesquares/ninesquares/app/internal/words"

// A Value is one key of the storage. It is read when first wanted, and reading it never writes.
// The work is its Entry's, so that the page links it once and not for each type.
type Value[T any] struct{ *Entry }

// A Format is how one kind of value is stored.
type Format[T any] struct {
	Version int
	// Damage is what the player is told if it cannot be read.
	Damage words.Key
	// Merge joins what two tabs have written, and returns stored if own adds nothing. Without it, the later write wins.
	Merge func(stored, own T) T
	// Repair, if set, returns as much of a value as is sound, and an error if that is not all.
	Repair func(T) (T, error)
}

// NewValue returns the value under a name.
func NewValue[T any](db *DB, name string, f *Format[T]) *Value[T] {
	var empty T
	untyped := format{version: f.Version, damage: f.Damage, empty: empty}
	if f.Merge != nil {
		untyped.merge = func(stored, own any) any { return f.Merge(stored.(T), own.(T)) }
	}
	if f.Repair != nil {
		untyped.repair = func(data any) (any, error) { return f.Repair(data.(T)) }
	}
	return &Value[T]{&Entry{db: db, name: name, format: untyped, data: untyped.empty}}
}

// Get returns the value, which the caller must not alter.
func (v *Value[T]) Get() T { return v.get().(T) }

// Set changes the value in memory, for the next save.
func (v *Value[T]) Set(data T) { v.set(data) }

// Add merges data into the value as it is now stored, for the next save.
func (v *Value[T]) Add(data T) {
	v.Reload()
	v.set(v.format.merge(v.data, data))
}

// Update changes the value as it is now stored, and saves it.
func (v *Value[T]) Update(change func(*T)) {
	v.Reload()
	data := v.Get()
	change(&data)
	v.set(data)
	v.db.Save()
}
