package session_test

import (
	"maps"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
)

// deliver lets one timer or reply arrive, in any order.
func (t *tab) deliver() {
	if len(t.due) == 0 {
		return
	}
	i, before, event := t.dice.IntN(len(t.due)), t.modes.Table.Position(), t.modes.Table.Latest()
	arrive := t.due[i]
	t.due = slices.Delete(t.due, i, i+1)
	t.press("a timer or a reply", arrive)
	if latest := t.modes.Table.Latest(); latest != event && latest.Kind == session.Moved {
		if square, _ := t.modes.Table.Position().Last(); !t.engine.gave("", before, square) {
			t.Fatalf("%s played a reply that was for another position", t.name)
		}
	}
}

func (t *tab) deliverAll() {
	for len(t.due) > 0 {
		t.deliver()
	}
}

// hear lets the oldest storage event arrive.
func (t *tab) hear() {
	if len(t.unheard) > 0 {
		key := t.unheard[0]
		t.unheard = t.unheard[1:]
		t.do("hear "+key, func() { t.sync(key) })
	}
}

func (t *tab) hearAll() {
	for len(t.unheard) > 0 {
		t.hear()
	}
}

// revisit is a change of page, on which the tab looks at every key.
func (t *tab) revisit() {
	t.unheard = nil
	t.do("revisit", func() { t.sync("") })
	if t.disk.quota == 0 && t.failing() {
		t.Fatalf("%s has not saved, though there is room", t.name)
	}
}

func (t *tab) reload() { t.withoutWriting(func() { t.do("reload", t.load) }) }

func (t *tab) withoutWriting(read func()) {
	writes := t.disk.writes
	if read(); t.disk.writes != writes {
		t.Fatalf("%s wrote while it was only reading", t.name)
	}
}

// midnight passes. A tab's timer may be late, so only this one knows.
func (t *tab) midnight() {
	t.now = t.now.Add(24 * time.Hour).Truncate(24 * time.Hour)
	t.Logf("it is %v", t.today())
	if t.oneIn(2) {
		t.revisit()
	}
}

func (t *tab) fillDisk() {
	t.disk.quota = t.disk.size() + 1 + pick(t.world, []int{0, 0, 20, 200, 600})
	t.Logf("%s: room for %d bytes", t.name, t.disk.quota-t.disk.size())
}

func (t *tab) freeDisk() {
	t.disk.quota = 0
	t.Logf("%s: room for anything", t.name)
}

// clearScore clears one or puts it back, when the tab shows it as it is and can save.
func (t *tab) clearScore() {
	t.freeDisk()
	t.revisit()
	category := score.CategoryOf(pick(t.world, t.lastSeen[:]))
	if t.oneIn(3) {
		t.do("put back "+string(category), func() { t.store.PutBack(category) })
		t.saved.setCleared(category, false)
	} else {
		t.do("clear "+string(category), func() { t.store.Clear(category) })
		t.saved.setCleared(category, true)
	}
}

func (t *tab) backup() (f file) {
	t.withoutWriting(func() { f = file{backup.Write(t.store), t.saved.plus(t.unsaved)} })
	t.files = append(t.files, f)
	t.Logf("%s: backup %d", t.name, len(t.files)-1)
	return f
}

// restoreAny restores an old backup or a new one, at times with room for only a part of it.
func (t *tab) restoreAny() {
	if len(t.files) == 0 || t.oneIn(2) {
		pick(t.world, t.tabs).backup()
	}
	if t.oneIn(5) {
		t.fillDisk()
	}
	number := max(len(t.files)-1-t.dice.IntN(2), 0)
	t.Logf("%s: chooses backup %d", t.name, number)
	t.restore(t.files[number])
}

func (t *tab) restore(f file) {
	copied, before, wasFailing, unsaved := t.read(f), maps.Clone(t.disk.Memory), t.failing(), t.unsaved
	t.withoutWriting(func() { copied.Preview(t.store, true) })
	var err error
	t.do("restore", func() { err = copied.Restore(t.store, true) })
	switch {
	case err == nil:
		t.saved = t.saved.restored(f.holds)
		t.checkNothingLower(t.inspect(&disk{Memory: before}), f.holds.plus(unsaved))
		t.do("restored", func() {
			t.modes.Table.Restored()
			t.hunt.Restored()
		})
	case t.disk.quota == 0:
		t.Fatalf("%s cannot restore: %v", t.name, err)
	case !wasFailing && !maps.Equal(before, t.disk.Memory):
		t.Fatalf("%s failed to restore, but changed its disk: %v", t.name, err)
	}
}
