// Package kv keeps versioned values in a Storage that several tabs share. What two tabs write is merged,
// damaged text is set aside, and what a later release wrote is kept. It knows nothing of games.
package kv

import (
	"slices"
	"strings"
)

// A DB is the values under one prefix of a Storage. Whatever happens to the Storage,
// it goes on working from memory, and saves again once it can.
type DB struct {
	storage Storage
	prefix  string

	// damaged and then unsaved are written in order, so nothing is stored before what it relies on.
	damaged []Damage
	unsaved []*Entry
	// firstDamage is the first that was found, even if it had been set aside before.
	firstDamage *Damage
	// overwritten is set when another tab has written over something that this one stored.
	overwritten bool
	changes     int

	troubles
}

// Open returns the values whose keys start with prefix. A value's name is the rest of its key.
func Open(storage Storage, prefix string) *DB { return &DB{storage: storage, prefix: prefix} }

// NameOf returns the name of the value that a key of the Storage holds, if the key is this DB's.
func (db *DB) NameOf(key string) (name string, ours bool) { return strings.CutPrefix(key, db.prefix) }

// Names lists the stored names that start with folder.
func (db *DB) Names(folder string) []string {
	names := db.storage.Keys(db.prefix + folder)
	for i, key := range names {
		names[i] = key[len(db.prefix):]
	}
	return names
}

// Read returns the text under a name that has no Value.
func (db *DB) Read(name string) (text string, found bool) {
	text, found, _ = db.storage.Get(db.prefix + name) // A Value reports a storage that fails.
	return text, found
}

// Write stores text at once, under a name that has no Value.
func (db *DB) Write(name, text string) error { return db.storage.Set(db.prefix+name, text) }

// Delete removes at once a name that has no Value.
func (db *DB) Delete(name string) { db.storage.Remove(db.prefix + name) }

// Size counts the characters in the whole Storage.
func (db *DB) Size() int { return db.storage.Size() }

// Changes rises whenever a value is changed, here or by another tab. What was worked out before is then stale.
func (db *DB) Changes() int { return db.changes }

// Unsaved lists the values that wait for Save.
func (db *DB) Unsaved() []*Entry { return db.unsaved }

// Blocked reports whether a value waits that can never be saved, as a later release has its key.
func (db *DB) Blocked() bool {
	return slices.ContainsFunc(db.unsaved, func(e *Entry) bool { return e.newer })
}

// SaveFirst has a value that waits written before all others, which may then rely on it.
func (e *Entry) SaveFirst() {
	if i := slices.Index(e.db.unsaved, e); i > 0 {
		e.db.unsaved = slices.Insert(slices.Delete(e.db.unsaved, i, i+1), 0, e)
	}
}

func (db *DB) queue(e *Entry) {
	if !e.unsaved {
		e.unsaved = true
		db.unsaved = append(db.unsaved, e)
	}
}
