package kv

import (
	"errors"
	"reflect"
)

// A Value is one key of the storage. It is read when first wanted, and reading it never writes.
type Value[T any] struct {
	key
	format *Format[T]
	data   T
	// changed is set once this tab has added to the data, which it then never lets another tab write over.
	changed bool
	// originals are the texts that the data came from. They may have fields from a later release.
	originals []string
}

// A key is the part of a Value that does not depend on its type.
type key struct {
	db   *DB
	name string
	// text is what was last read or written. An empty text is not the same as none.
	text          string
	loaded, found bool
	changedAt     int
	// unsaved is set while the key waits to be written or, if it is removed, deleted.
	unsaved, removed bool
	// newer is set while the key holds a later release's format, which is never written over.
	newer bool
}

// NewValue returns the value under a name.
func NewValue[T any](db *DB, name string, format *Format[T]) *Value[T] {
	return &Value[T]{key: key{db: db, name: name}, format: format}
}

func (k *key) state() *key { return k }

// Name returns the value's key, without the DB's prefix.
func (k *key) Name() string { return k.name }

func (k *key) noteChange() {
	k.db.changes++
	k.changedAt = k.db.changes
}

// ChangedSince reports whether the value has changed since the DB had had some Changes.
func (k *key) ChangedSince(changes int) bool { return k.changedAt > changes }

// Stored reports whether the storage has the key, in a format that this release reads, and it is not about to be removed.
func (k *key) Stored() bool { return k.found && !k.newer && !k.removed }

// Unsaved reports whether the value has changes that are not yet stored.
func (k *key) Unsaved() bool { return k.unsaved }

// Newer reports whether a later release's format is stored in the value's place.
func (k *key) Newer() bool { return k.newer }

// Get returns the value, which the caller must not alter.
func (v *Value[T]) Get() T {
	if !v.loaded {
		v.Reload()
	}
	return v.data
}

// Update changes the value as it is now stored, and saves it.
func (v *Value[T]) Update(change func(*T)) {
	v.Reload()
	data := v.data
	change(&data)
	v.Set(data)
	v.db.Save()
}

// Set changes the value in memory, for the next save.
func (v *Value[T]) Set(data T) {
	if !reflect.DeepEqual(data, v.Get()) {
		v.data, v.changed, v.removed = data, true, false
		v.noteChange()
		v.db.queue(v)
	}
}

// Add merges data into the value as it is now stored, for the next save.
func (v *Value[T]) Add(data T) {
	v.Reload()
	v.Set(v.format.Merge(v.data, data))
}

// Remove empties the value, and has the next save delete its key.
func (v *Value[T]) Remove() {
	var empty T
	v.Get() // Or its first reading would look like another tab's write.
	v.data, v.changed, v.removed, v.originals = empty, false, true, nil
	v.noteChange()
	v.db.queue(v)
}

// Adopt carries along the fields of other that this release does not know.
func (v *Value[T]) Adopt(other *Value[T]) {
	before := v.encode()
	v.originals = append(v.originals, other.originals...)
	if v.encode() != before {
		v.db.queue(v)
	}
}

// Sync is Reload, but leaves unread a value that nothing has wanted yet.
func (v *Value[T]) Sync() {
	if v.loaded {
		v.Reload()
	}
}

// Reload takes in what another tab has stored.
func (v *Value[T]) Reload() {
	if !v.read() {
		return
	}
	if v.removed { // Another tab has a use for it.
		v.removed, v.unsaved = false, false
	}
	var stored T
	v.originals = nil
	if v.found {
		var err error
		switch stored, err = v.format.decode(v.text); {
		case errors.Is(err, errNewer):
			v.newer = true
			v.db.report(newerVersion)
			return
		case err != nil:
			v.Quarantine(err)
		default:
			v.originals = []string{v.text}
		}
	}
	switch own := v.data; {
	case v.changed && v.format.Merge != nil && (v.found || v.unsaved):
		v.data = stored
		v.Set(v.format.Merge(stored, own))
		v.db.overwritten = v.db.overwritten || v.unsaved
	case !v.unsaved:
		v.data, v.changed = stored, false
	}
	v.noteChange()
}

// read reports whether the stored text has changed.
func (k *key) read() bool {
	k.loaded = true
	text, found, err := k.db.storage.Get(k.db.prefix + k.name)
	if err != nil {
		k.db.report(NotSaving)
		return false
	}
	if text == k.text && found == k.found {
		return false
	}
	k.text, k.found, k.newer = text, found, false
	return true
}

// Text returns the value as it would be stored, or "" if it holds nothing.
func (v *Value[T]) Text() string {
	var empty T
	switch text := v.encode(); {
	case v.newer:
		return v.text
	case v.removed || text == v.format.Encode(empty):
		return ""
	default:
		return text
	}
}

func (v *Value[T]) encode() string {
	plain := v.format.Encode(v.Get())
	text := plain
	for _, original := range v.originals {
		text = v.format.withUnknownFields(text, original)
	}
	if text == plain {
		v.originals = nil // They have nothing to add, so later saves need not look again.
	}
	return text
}
