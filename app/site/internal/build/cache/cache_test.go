package cache

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"
)

var names = []string{"a", "b"}

func fill(dir string) error {
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "a"), []byte("a"), 0o644),
		os.WriteFile(filepath.Join(dir, "b"), []byte("b"), 0o644),
	)
}

func mustEntry(t *testing.T, c Cache, key string, fill func(string) error) string {
	t.Helper()
	dir, err := c.Entry(key, names, fill)
	if err != nil || !holds(dir, names) {
		t.Errorf("entry %q is not whole (error: %v)", dir, err)
	}
	return dir
}

func TestKeysKeepTheirInputsApart(t *testing.T) {
	if Key([]byte("ab"), []byte("c")) == Key([]byte("a"), []byte("bc")) {
		t.Error("different inputs share a key")
	}
}

func TestAnEntryIsFilledOnce(t *testing.T) {
	c := Cache(filepath.Join(t.TempDir(), "new"))
	mustEntry(t, c, "key", fill)
	mustEntry(t, c, "key", func(string) error { return errors.New("filled again") })
}

func TestRacingBuildsAllGetAWholeEntry(t *testing.T) {
	const builds = 8
	c := Cache(t.TempDir())
	var filling, finished sync.WaitGroup
	filling.Add(builds)
	for range builds {
		finished.Go(func() {
			mustEntry(t, c, "key", func(dir string) error {
				filling.Done()
				filling.Wait()
				return fill(dir)
			})
		})
	}
	finished.Wait()
	if left, _ := os.ReadDir(string(c)); len(left) != 1 {
		t.Errorf("the cache holds %v, want one entry", left)
	}
}

func TestAFailedBuildLeavesNothing(t *testing.T) {
	c, failure := Cache(t.TempDir()), errors.New("failed")
	_, err := c.Entry("key", names, func(dir string) error { return errors.Join(fill(dir), failure) })
	if left, _ := os.ReadDir(string(c)); !errors.Is(err, failure) || len(left) != 0 {
		t.Errorf("got %v and left %v, want the failure and nothing", err, left)
	}
}

func TestAnEntryThatLostAFileIsMended(t *testing.T) {
	c := Cache(t.TempDir())
	if err := os.Remove(filepath.Join(mustEntry(t, c, "key", fill), "b")); err != nil {
		t.Fatal(err)
	}
	mustEntry(t, c, "key", fill)
}

func TestOnlySurplusIdleEntriesArePruned(t *testing.T) {
	c := Cache(t.TempDir())
	var dirs []string
	for i := range keptEntries + 3 {
		dirs = append(dirs, mustEntry(t, c, strconv.Itoa(i), fill))
	}
	for i, dir := range dirs {
		used := time.Now().Add(time.Duration(i-100) * idleTime)
		if err := os.Chtimes(dir, used, used); err != nil {
			t.Fatalf("an entry in use was pruned: %v", err)
		}
	}
	mustEntry(t, c, "0", fill)
	mustEntry(t, c, "new", fill)
	for i, dir := range dirs {
		if want := i == 0 || i > 3; holds(dir, names) != want {
			t.Errorf("entry %d: want kept to be %v", i, want)
		}
	}
}
