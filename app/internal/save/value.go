package save

import "github.com/ninesquares/ninesquares/app/internal/words"

// A repairable returns as much of itself as is sound, and an error if that is not all.
type repairable[T any] interface{ repair() (T, error) }

// A format is how one kind of key is stored.
type format[T any] struct {
	version int
	// damage is what the player is told if it cannot be read.
	damage words.Key
	// merge joins what two tabs have written. Without it, the later write wins.
	merge func(stored, own T) T
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    *T  `json:"data"`
}

// A Value is one key of the storage. Reading it never writes.
type Value[T repairable[T]] struct {
	key
	format *format[T]
	data   T
	// changed is set once this tab has added to the data, which it then never lets another tab write over.
	changed bool
	unknown []unknownFields
}

func newValue[T repairable[T]](store *Store, name string, f *format[T]) *Value[T] {
	return &Value[T]{key: key{store: store, name: name}, format: f}
}

// Get returns the value, which the caller must not alter.
func (v *Value[T]) Get() T {
	if !v.loaded {
		v.reload()
	}
	return v.data
}

// Update changes the value as it is now stored, and saves it.
func (v *Value[T]) Update(change func(*T)) {
	v.reload()
	data := v.data
	change(&data)
	v.set(data)
	v.store.save()
}

// set changes the value in memory, for the next save.
func (v *Value[T]) set(data T) {
	if !equal(data, v.data) {
		v.data, v.changed, v.removed = data, true, false
		v.store.queue(v)
	}
}

// remove empties the value, and has the next save delete its key.
func (v *Value[T]) remove() {
	var empty T
	v.data, v.changed, v.removed, v.store.facts = empty, false, true, nil
	v.store.queue(v)
}

// add merges data into the value as it is now stored, for the next save.
func (v *Value[T]) add(data T) {
	v.reload()
	v.set(v.format.merge(v.data, data))
}

// adopt carries along the fields of other that this release does not know.
func (v *Value[T]) adopt(other *Value[T]) {
	before := v.encode()
	v.unknown = append(v.unknown, other.unknown...)
	if v.encode() != before {
		v.store.queue(v)
	}
}

// reload takes in what another tab has stored.
func (v *Value[T]) reload() {
	if !v.read() {
		return
	}
	if v.removed { // Another tab has a use for it.
		v.removed, v.unsaved = false, false
	}
	stored, err := v.decode()
	switch {
	case v.newer:
		v.store.report(newerVersion)
		return
	case err != nil:
		v.markDamaged(v.format.damage, err)
	}
	switch own := v.data; {
	case v.changed && v.format.merge != nil && (v.found || v.unsaved):
		v.data = stored
		v.set(v.format.merge(stored, own))
		v.store.overwritten = v.store.overwritten || v.unsaved
	case !v.unsaved:
		v.data, v.changed = stored, false
	}
	v.store.facts = nil
}

func (v *Value[T]) decode() (data T, err error) {
	v.unknown = nil
	if !v.found {
		return data, nil
	}
	var stored envelope[T]
	hasUnknown := false
	if !readPlain(v.text, &stored) {
		stored = envelope[T]{}
		hasUnknown, err = unmarshal([]byte(v.text), &stored)
	}
	v.newer = stored.Version > v.format.version
	switch {
	case err != nil || v.newer:
		return data, err
	case stored.Version < 1 || stored.Data == nil:
		return data, words.Error{Key: "damage.syntax"}
	}
	if data, err = (*stored.Data).repair(); hasUnknown && err == nil {
		v.unknown = []unknownFields{{[]byte(v.text), encode(stored)}}
	}
	return data, err
}

func (v *Value[T]) encode() string {
	text := encode(envelope[T]{v.format.version, &v.data})
	for _, unknown := range v.unknown {
		text = unknown.addTo(text)
	}
	return string(text)
}

func (v *Value[T]) empty() bool {
	var zero T
	return v.unknown == nil && equal(v.data, zero) || v.removed
}

// A key is the part of a Value that does not depend on its type.
type key struct {
	store *Store
	name  string
	// text is what was last read or written. An empty text is not the same as none.
	text          string
	loaded, found bool
	// unsaved is set while the key waits to be written or, if it is removed, deleted.
	unsaved, removed bool
	// newer is set while the key holds a later release's format, which is never written over.
	newer bool
}

func (k *key) state() *key { return k }

// read reports whether the stored text has changed.
func (k *key) read() bool {
	k.loaded = true
	text, found, err := k.store.storage.Get(k.store.prefix + k.name)
	if err != nil {
		k.store.report(notSaving)
		return false
	}
	if text == k.text && found == k.found {
		return false
	}
	k.text, k.found, k.newer = text, found, false
	return true
}
