package export

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

// A draft is a file that is still being written. Its name ends in [rand.Text].
const draftPrefix = ".ninesquares-"

var draftName = regexp.MustCompile(`^` + regexp.QuoteMeta(draftPrefix) + `[A-Z2-7]{26,}$`)

// Write puts files in the folder, in place of what earlier exports wrote. If
// any other file is in the way, it changes nothing.
func (f Folder) Write(files bundle.Files) error {
	root, err := os.OpenRoot(string(f))
	if err == nil {
		defer root.Close()
		err = write(root, files)
	}
	if err != nil {
		return fmt.Errorf("exporting to %s: %w", f, err)
	}
	return nil
}

func write(root *os.Root, files bundle.Files) error {
	ours, err := readLedger(root)
	if err != nil {
		return err
	}
	current := ledgerOf(files)
	maps.Copy(ours, current)
	names := slices.Sorted(maps.Keys(files))
	if err := checkWayIsClear(root, names, ours); err != nil {
		return err
	}

	if err := removeDrafts(root, ours); err != nil {
		return err
	}
	// Until the end the ledger lists old and new, so that an export that is cut
	// short disowns neither.
	if err := ours.write(root); err != nil {
		return err
	}
	// Assets go first: the folder may be live, and the pages refer to them.
	for _, assets := range []bool{true, false} {
		for _, name := range names {
			if bundle.IsAsset(name) != assets {
				continue
			}
			if err := replace(root, name, files[name]); err != nil {
				return err
			}
		}
	}
	if err := removeStale(root, files, ours); err != nil {
		return err
	}
	return current.write(root)
}

func checkWayIsClear(root *os.Root, names []string, ours ledger) error {
	var obstacles []string
	for _, name := range names {
		// Windows reports a file in place of a folder as if nothing were there.
		if dir, err := root.Stat(path.Dir(name)); err == nil && !dir.IsDir() {
			obstacles = append(obstacles, path.Dir(name))
			continue
		}
		switch _, err := root.Lstat(name); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !ours.owns(root, name):
			obstacles = append(obstacles, name)
		}
	}
	if len(obstacles) > 0 {
		return fmt.Errorf("it would overwrite what no export wrote, or was edited since: %s.\n"+
			"Nothing was changed. Move that away, or choose another folder with -out", strings.Join(slices.Compact(obstacles), ", "))
	}
	return nil
}

// removeDrafts clears up after an export that was killed. The ledger is
// written first, so it names every folder that can hold a draft.
func removeDrafts(root *os.Root, ours ledger) error {
	dirs := map[string]bool{path.Dir(ledgerName): true}
	for _, name := range ours.names() {
		dirs[path.Dir(name)] = true
	}
	for dir := range dirs {
		entries, _ := fs.ReadDir(root.FS(), dir) // It may be gone, or not made yet.
		for _, entry := range entries {
			if !entry.Type().IsRegular() || !draftName.MatchString(entry.Name()) {
				continue
			}
			if err := root.Remove(path.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func removeStale(root *os.Root, files bundle.Files, ours ledger) error {
	for _, name := range ours.names() {
		if _, wanted := files[name]; wanted {
			continue
		}
		if ours.owns(root, name) {
			if err := root.Remove(name); err != nil {
				return err
			}
		}
		// Removing a folder fails, as it should, unless it is empty.
		if info, err := root.Lstat(path.Dir(name)); err == nil && info.IsDir() {
			_ = root.Remove(path.Dir(name))
		}
	}
	return nil
}

// replace writes a file so that no reader sees half of it. An unchanged file
// keeps its time, from which most hosts make their ETags.
func replace(root *os.Root, name string, content []byte) error {
	if old, err := root.ReadFile(name); err == nil && bytes.Equal(old, content) {
		return nil
	}
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := path.Join(path.Dir(name), draftPrefix+rand.Text())
	err := root.WriteFile(draft, content, 0o644)
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft)
	}
	return err
}
