package session_test

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
)

// A disk is one browser's storage, which its tabs share.
type disk struct {
	kv.Memory
	// quota is how many bytes it holds, or 0 if there is always room.
	quota  int
	writes int
	// inspected is a store that has only been read, and only since the last write.
	inspected *store.Store
}

func (d *disk) size() (bytes int) {
	for key, value := range d.Memory {
		bytes += len(key) + len(value)
	}
	return bytes
}

// A connection is a disk as one tab sees it.
type connection struct {
	*disk
	// changed is told of each key that is written.
	changed func(key string)
}

func (c connection) Set(key, value string) error {
	growth := len(key) + len(value)
	if old, found := c.Memory[key]; found {
		growth = len(value) - len(old)
	}
	if c.quota > 0 && growth > 0 && c.size()+growth > c.quota {
		return errors.New("the storage is full")
	}
	c.Memory[key] = value
	c.wrote(key)
	return nil
}

func (c connection) Remove(key string) {
	delete(c.Memory, key)
	c.wrote(key)
}

func (c connection) wrote(key string) {
	c.writes++
	c.inspected = nil
	c.changed(key)
}

// Keys are sorted so that a run repeats.
func (c connection) Keys(prefix string) []string {
	keys := c.Memory.Keys(prefix)
	slices.Sort(keys)
	return keys
}
