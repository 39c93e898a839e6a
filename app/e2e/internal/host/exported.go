package host

import (
	"os"
	"path/filepath"
	"testing"
)

// An Exported is the command's serve -dir, on a folder that can be replaced.
type Exported struct {
	*Server

	tb   testing.TB
	link string
}

// ServeExported serves the export in dir until the test ends.
func ServeExported(tb testing.TB, dir string) *Exported {
	tb.Helper()
	e := &Exported{tb: tb, link: filepath.Join(tb.TempDir(), "site")}
	e.Deploy(dir)
	e.Server = Serve(tb, "-dir", e.link)
	return e
}

// Deploy serves dir from now on. Unlike a restart, it cuts no request short.
func (e *Exported) Deploy(dir string) {
	e.tb.Helper()
	next := e.link + ".next"
	if err := os.Symlink(dir, next); err != nil {
		e.tb.Fatal(err)
	}
	if err := os.Rename(next, e.link); err != nil {
		e.tb.Fatal(err)
	}
}
