package kv

import (
	"maps"
	"slices"
	"sort"
)

// Retry saves if the last try failed, or if another tab has written over this one's work.
func (db *DB) Retry() {
	if db.overwritten || db.Failing() {
		db.Save()
	}
}

// Save writes all that is waiting, and reports whether it could.
func (db *DB) Save() bool {
	db.overwritten = false
	if len(db.damaged) == 0 && len(db.unsaved) == 0 {
		return true
	}
	for ; len(db.unsaved) > 0; db.unsaved = db.unsaved[1:] {
		db.unsaved[0].Reload() // It may find damage, which has to be copied before it is written over.
		if saved := db.saveDamaged() && db.write(db.unsaved[0]) || db.saveInPlace(); !saved {
			db.report(NotSaving)
			return false
		}
	}
	if !db.saveDamaged() {
		db.report(NotSaving)
		return false
	}
	db.withdraw(NotSaving)
	return true
}

// saveInPlace is for a full storage. If all that waits takes no more room than it frees, it is written with the freeing first.
func (db *DB) saveInPlace() bool {
	before, after := Memory{}, Memory{}
	for _, e := range db.unsaved {
		e.Reload()
		if e.newer || !e.unsaved {
			continue
		}
		if e.found {
			before[e.name] = e.text
		}
		if !e.removed {
			after[e.name] = e.encode()
		}
	}
	for _, damage := range db.damaged {
		name, _ := db.quarantineName(damage)
		if _, taken := after[name]; taken {
			return false
		}
		after[name] = damage.text
	}
	growth := after.Size() - before.Size() + len(db.prefix)*(len(after)-len(before))
	if growth > 0 || !db.Replace(before, after) {
		return false
	}
	db.damaged = nil
	for _, e := range db.unsaved {
		if e.unsaved && !e.newer {
			e.text, e.found = after[e.name]
			e.unsaved, e.removed = false, false
		}
	}
	return true
}

func (db *DB) write(e *Entry) bool {
	switch {
	case e.newer || !e.unsaved:
	case e.removed:
		db.Delete(e.name)
		e.text, e.found, e.unsaved, e.removed = "", false, false, false
	default:
		text := e.encode()
		if text != e.text && db.Write(e.name, text) != nil {
			return false
		}
		e.text, e.found, e.unsaved = text, true, false
	}
	return true
}

// Replace turns the texts in before into those in after, by name: all of them, or else none.
func (db *DB) Replace(before, after Memory) bool {
	var undos []func()
	note := func(name string) {
		if text, found := db.Read(name); found {
			undos = append(undos, func() { _ = db.Write(name, text) }) // There was room for it a moment ago.
		} else {
			undos = append(undos, func() { db.Delete(name) })
		}
	}
	// Whatever makes room goes first.
	for name := range before {
		if _, kept := after[name]; !kept {
			note(name)
			db.Delete(name)
		}
	}
	growth := func(name string) int { return len(after[name]) - len(before[name]) }
	names := slices.Sorted(maps.Keys(after))
	sort.Slice(names, func(i, j int) bool { return growth(names[i]) < growth(names[j]) })
	for _, name := range names {
		if after[name] == before[name] {
			continue
		}
		if note(name); db.Write(name, after[name]) != nil {
			for _, undo := range slices.Backward(undos) {
				undo()
			}
			return false
		}
	}
	return true
}
