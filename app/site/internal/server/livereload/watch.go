package livereload

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets the several writes of one save count as one edit.
const settleTime = 100 * time.Millisecond

var sourceRoots = []string{"go.mod", "go.sum", "app", "engine", "web"}

// watch reports edits to the sources in dir, until ctx is cancelled. Edits made
// while the receiver is busy are reported once.
func watch(ctx context.Context, dir string, out io.Writer) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := addFolders(watcher, dir); err != nil {
		return nil, errors.Join(err, watcher.Close())
	}
	edits := make(chan struct{}, 1)
	go func() {
		defer close(edits)
		defer watcher.Close()
		var settled <-chan time.Time
		for {
			select {
			case event := <-watcher.Events:
				if event.Op != fsnotify.Chmod && isSource(dir, event.Name) {
					settled = time.After(settleTime)
				}
			case err := <-watcher.Errors:
				// Events were lost, and any of them may have been an edit.
				fmt.Fprintf(out, "Watching the sources: %v\n", err)
				settled = time.After(settleTime)
			case <-settled:
				// There may be new folders. One that vanishes meanwhile is an edit
				// of its own, which comes back here.
				_ = addFolders(watcher, dir)
				select {
				case edits <- struct{}{}:
				default:
				}
			case <-ctx.Done():
				return
			}
		}
	}()
	return edits, nil
}

func addFolders(watcher *fsnotify.Watcher, dir string) error {
	return filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case name != dir && !isSource(dir, name):
			return fs.SkipDir
		}
		return watcher.Add(name)
	})
}

// isSource tells sources from build output and from editors' scratch files.
func isSource(dir, name string) bool {
	relative, err := filepath.Rel(dir, name)
	if err != nil {
		return false
	}
	root, _, _ := strings.Cut(filepath.ToSlash(relative), "/")
	last := filepath.Base(name)
	return slices.Contains(sourceRoots, root) &&
		!strings.HasPrefix(last, ".") && !strings.HasSuffix(last, "~") && last != "node_modules"
}
