// Package cache keeps the results of slow steps on disk. Any number of
// processes may share it without a lock: an entry is made aside, appears by
// one rename, and never changes.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// An entry is dropped when it is not among the most recently used, and has
// been idle for so long that no process can still be reading it.
const (
	keptEntries = 24
	idleTime    = 30 * time.Minute
)

// A Cache is a folder of entries, each a folder of files.
type Cache string

// ForUser returns the cache that all of this user's builds share.
func ForUser() (Cache, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no cache folder to build in: %w", err)
	}
	return Cache(filepath.Join(dir, "ninesquares")), nil
}

// Key names the entry that is made from the given inputs.
func Key(inputs ...[]byte) string {
	hash := sha256.New()
	for _, input := range inputs {
		fmt.Fprintf(hash, "%d:", len(input))
		hash.Write(input)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// Entry returns the folder for key, which holds the named files. If there is
// none yet, fill is called to write them into an empty folder.
func (c Cache) Entry(key string, names []string, fill func(dir string) error) (string, error) {
	entry := filepath.Join(string(c), key)
	now := time.Now()
	_ = os.Chtimes(entry, now, now) // Failing to mark it as used costs a rebuild at worst.
	if holds(entry, names) {
		return entry, nil
	}

	if err := os.MkdirAll(string(c), 0o700); err != nil {
		return "", fmt.Errorf("making the build cache: %w", err)
	}
	c.prune(now)
	draft, err := os.MkdirTemp(string(c), "draft-")
	if err != nil {
		return "", fmt.Errorf("writing to the build cache: %w", err)
	}
	defer os.RemoveAll(draft)
	if err := fill(draft); err != nil {
		return "", err
	}
	if os.Rename(draft, entry) == nil || holds(entry, names) {
		return entry, nil
	}
	// The entry exists, but a disk cleaner has taken some of its files.
	for _, name := range names {
		if err := os.Rename(filepath.Join(draft, name), filepath.Join(entry, name)); err != nil {
			return "", fmt.Errorf("writing to the build cache: %w", err)
		}
	}
	return entry, nil
}

func holds(dir string, names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err != nil
	})
}

// prune only saves space, so it gives up quietly.
func (c Cache) prune(now time.Time) {
	listing, _ := os.ReadDir(string(c))
	var entries []fs.FileInfo
	for _, item := range listing {
		if info, err := item.Info(); err == nil {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, entry := range entries[min(keptEntries, len(entries)):] {
		if now.Sub(entry.ModTime()) > idleTime {
			_ = os.RemoveAll(filepath.Join(string(c), entry.Name()))
		}
	}
}
