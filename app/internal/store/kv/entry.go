package kv

import (
	"errors"
	"reflect"
)

// An Entry is all of a Value that does not depend on its type.
type Entry struct {
	db     *DB
	name   string
	format format
	data   any
	// changed is set once this tab has added to the data, which it then never lets another tab write over.
	changed bool
	// originals are the texts that the data came from. They may have fields from a later release.
	originals []string
	// text is what was last read or written. An empty text is not the same as none.
	text          string
	loaded, found bool
	changedAt     int
	// unsaved is set while the key waits to be written or, if it is removed, deleted.
	unsaved, removed bool
	// newer is set while the key holds a later release's format, which is never written over.
	newer bool
}

// Name returns the value's key, without the DB's prefix.
func (e *Entry) Name() string { return e.name }

func (e *Entry) noteChange() {
	e.db.changes++
	e.changedAt = e.db.changes
}

// ChangedSince reports whether the value has changed since the DB had had some Changes.
func (e *Entry) ChangedSince(changes int) bool { return e.changedAt > changes }

// Stored reports whether the storage has the key, in a format that this release reads, and it is not about to be removed.
func (e *Entry) Stored() bool { return e.found && !e.newer && !e.removed }

// Unsaved reports whether the value has changes that are not yet stored.
func (e *Entry) Unsaved() bool { return e.unsaved }

// Newer reports whether a later release's format is stored in the value's place.
func (e *Entry) Newer() bool { return e.newer }

func (e *Entry) get() any {
	if !e.loaded {
		e.Reload()
	}
	return e.data
}

func (e *Entry) set(data any) {
	if !reflect.DeepEqual(data, e.get()) {
		e.data, e.changed, e.removed = data, true, false
		e.noteChange()
		e.db.queue(e)
	}
}

// Remove empties the value, and has the next save delete its key.
func (e *Entry) Remove() {
	e.get() // Or its first reading would look like another tab's write.
	e.data, e.changed, e.removed, e.originals = e.format.empty, false, true, nil
	e.noteChange()
	e.db.queue(e)
}

// Sync is Reload, but leaves unread a value that nothing has wanted yet.
func (e *Entry) Sync() {
	if e.loaded {
		e.Reload()
	}
}

// Reload takes in what another tab has stored.
func (e *Entry) Reload() {
	if !e.read() {
		return
	}
	if e.removed { // Another tab has a use for it.
		e.removed, e.unsaved = false, false
	}
	stored := e.format.empty
	e.originals = nil
	if e.found {
		var err error
		switch stored, err = e.format.decode(e.text); {
		case errors.Is(err, errNewer):
			e.newer = true
			e.db.report(newerVersion)
			return
		case err != nil:
			e.Quarantine(err)
		default:
			e.originals = []string{e.text}
		}
	}
	switch own := e.data; {
	case e.changed && e.format.merge != nil && (e.found || e.unsaved):
		e.data = stored
		e.set(e.format.merge(stored, own))
		e.db.overwritten = e.db.overwritten || e.unsaved
	case !e.unsaved:
		e.data, e.changed = stored, false
	}
	e.noteChange()
}

// read reports whether the stored text has changed.
func (e *Entry) read() bool {
	e.loaded = true
	text, found, err := e.db.storage.Get(e.db.prefix + e.name)
	if err != nil {
		e.db.report(NotSaving)
		return false
	}
	if text == e.text && found == e.found {
		return false
	}
	e.text, e.found, e.newer = text, found, false
	return true
}

// Text returns the value as it would be stored, or "" if it holds nothing.
func (e *Entry) Text() string {
	switch text := e.encode(); {
	case e.newer:
		return e.text
	case e.removed || text == e.format.encode(e.format.empty):
		return ""
	default:
		return text
	}
}

func (e *Entry) encode() string {
	plain := e.format.encode(e.get())
	text := plain
	for _, original := range e.originals {
		text = e.format.withUnknownFields(text, original)
	}
	if text == plain {
		e.originals = nil // They have nothing to add, so later saves need not look again.
	}
	return text
}

// Adopt carries along the fields of other that this release does not know.
func (e *Entry) Adopt(other *Entry) {
	before := e.encode()
	e.originals = append(e.originals, other.originals...)
	if e.encode() != before {
		e.db.queue(e)
	}
}
