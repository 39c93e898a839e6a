package export

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

// texts are files by name. An empty folder ends in a slash.
type texts map[string]string

func (f Folder) export(site texts) error {
	files := bundle.Files{}
	for name, text := range site {
		files[name] = []byte(text)
	}
	return f.Write(files)
}

func (f Folder) mustExport(t *testing.T, site texts) {
	t.Helper()
	if err := f.export(site); err != nil {
		t.Fatal(err)
	}
}

// put writes files as their owner would, without an export.
func (f Folder) put(t *testing.T, files texts) {
	t.Helper()
	for name, text := range files {
		name = filepath.Join(string(f), name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func (f Folder) contents(t *testing.T) texts {
	t.Helper()
	found, disk := texts{}, os.DirFS(string(f))
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if content, err := fs.ReadFile(disk, name); err == nil {
			found[name] = string(content)
		} else if inside, _ := fs.ReadDir(disk, name); entry.IsDir() && len(inside) == 0 {
			found[name+"/"] = ""
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAnExportClearsItsOwnStaleFilesAndNoOthers(t *testing.T) {
	f := Folder(t.TempDir())
	f.put(t, texts{"CNAME": "theirs", "assets/photo.png": "theirs"})
	f.mustExport(t, texts{"index.html": "1", "assets/old.js": "1", "gone/index.html": "1", "edited.txt": "1"})
	f.put(t, texts{"edited.txt": "theirs now"})
	latest := texts{"index.html": "2", "assets/new.js": "2"}
	f.mustExport(t, latest)

	fresh := Folder(t.TempDir())
	fresh.mustExport(t, latest)
	fresh.put(t, texts{"CNAME": "theirs", "assets/photo.png": "theirs", "edited.txt": "theirs now"})
	if got, want := f.contents(t), fresh.contents(t); !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestAnythingInTheWayStopsAnExportBeforeItChangesAFile(t *testing.T) {
	for _, test := range []struct{ theirs, named string }{
		{"404.html", "404.html"},
		{"index.html", "index.html"},
		{"404.html/inside", "404.html"},
		{"treasure", "treasure"},
		{ledgerName, "damaged"},
	} {
		f := Folder(t.TempDir())
		f.mustExport(t, texts{"index.html": "1", "a.js": "1"})
		f.put(t, texts{test.theirs: "theirs"})
		before := f.contents(t)
		err := f.export(texts{"index.html": "2", "404.html": "2", "treasure/index.html": "2", "0.js": "2"})
		if err == nil || !strings.Contains(err.Error(), test.named) {
			t.Errorf("with their %s: %v, want %q", test.theirs, err, test.named)
		}
		if after := f.contents(t); !maps.Equal(before, after) {
			t.Errorf("with their %s: %v became %v", test.theirs, before, after)
		}
	}
}

func TestAnExportThatFailsHalfwayStillOwnsWhatItWrote(t *testing.T) {
	f := Folder(t.TempDir())
	f.mustExport(t, texts{"a": "1", "z": "1"})
	if f.export(texts{"a": "2", "m": "2", "m/impossible": "2", "z": "2"}) == nil {
		t.Fatal("wrote a file inside a file")
	}
	f.mustExport(t, texts{"a": "3"})
	if got := f.contents(t); len(got) != 2 || got["a"] != "3" {
		t.Errorf("the folder holds %v, want only the ledger and the last export", got)
	}
}

func TestOnlyFilesInsideTheFolderOpen(t *testing.T) {
	parent := Folder(t.TempDir())
	parent.put(t, texts{"outside": "", "site/assets/a.js": ""})
	f := Folder(filepath.Join(string(parent), "site"))
	for name, want := range map[string]bool{"assets/a.js": true, "assets": false, "../outside": false, "missing": false} {
		file, err := f.Open(name)
		if (err == nil) != want {
			t.Errorf("opening %s: %v, want success to be %v", name, err, want)
		}
		if err == nil {
			file.Close()
		}
	}
}

func TestAnotherSiteHasNoBase(t *testing.T) {
	f := Folder(t.TempDir())
	f.put(t, texts{"index.html": "<h1>My blog</h1>"})
	if _, err := f.Base(); err == nil || !strings.Contains(err.Error(), "some other page") {
		t.Errorf("got %v", err)
	}
}

func TestAnExportClearsTheDraftsOfOneThatWasKilled(t *testing.T) {
	const draft = ".ninesquares-ABCDEFGHIJKLMNOPQRSTUVW234"
	theirs := texts{".ninesquares-notes": "theirs", "another-copy/" + draft: "being written"}
	latest := texts{"index.html": "2", "assets/a.js": "2"}
	f, fresh := Folder(t.TempDir()), Folder(t.TempDir())
	f.mustExport(t, texts{"index.html": "1", "assets/a.js": "1", "gone/index.html": "1", "begun/index.html": "1"})
	if err := os.Remove(filepath.Join(string(f), "begun", "index.html")); err != nil {
		t.Fatal(err)
	}
	f.put(t, texts{draft: "half", "assets/" + draft: "half", "gone/" + draft: "half", "begun/" + draft: "half"})
	for _, folder := range []Folder{f, fresh} {
		folder.put(t, theirs)
		folder.mustExport(t, latest)
	}
	got, want := f.contents(t), fresh.contents(t)
	maps.Copy(want, theirs)
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}
