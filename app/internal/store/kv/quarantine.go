package kv

import (
	"slices"
	"strconv"
)

const quarantineInfix = ":damaged:"

// Damage is a text that could not be used. The next save copies it to a key of its own, from which someone may yet rescue it.
type Damage struct {
	Name  string
	Cause error
	text  string
}

// FirstDamage returns the first damage that has been found, or nil.
func (db *DB) FirstDamage() *Damage { return db.firstDamage }

// Quarantine sets aside the stored text or, if there is none, the value in memory. It tells the player, unless that text has been set aside before.
func (e *Entry) Quarantine(cause error) {
	db, damage := e.db, Damage{e.name, cause, e.text}
	if !e.found {
		if damage.text = e.Text(); damage.text == "" {
			return
		}
	}
	if db.firstDamage == nil {
		db.firstDamage = &damage
	}
	waiting := func(d Damage) bool { return d.Name == damage.Name && d.text == damage.text }
	if _, done := db.quarantineName(damage); !done && !slices.ContainsFunc(db.damaged, waiting) {
		db.damaged = append(db.damaged, damage)
		db.report(e.format.damage)
	}
}

func (db *DB) saveDamaged() bool {
	for ; len(db.damaged) > 0; db.damaged = db.damaged[1:] {
		if name, _ := db.quarantineName(db.damaged[0]); db.Write(name, db.damaged[0].text) != nil {
			return false
		}
	}
	return true
}

// quarantineName returns the name that holds a damaged text, or else the first free one.
func (db *DB) quarantineName(d Damage) (name string, holdsIt bool) {
	for n := 1; ; n++ {
		name := d.Name + quarantineInfix + strconv.Itoa(n)
		if held, taken := db.Read(name); !taken || held == d.text {
			return name, taken
		}
	}
}
