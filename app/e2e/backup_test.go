package e2e

import (
	"bytes"
	"testing"
)

func TestABackupMovesEverythingToAnotherDevice(t *testing.T) {
	t.Parallel()
	old := open(t, "/")
	old.Type("#name-x", "Ada")
	old.Press(winForX...)
	old.Click("Reset")
	old.Press(8)
	old.Click("Settings")
	name, file := old.Download("Back up")

	p := open(t, "/")
	p.Click("Settings")
	p.Upload("Restore", name, append([]byte("\ufeff"), file...))
	p.WantTextContaining("#backup-report", "from 0 to 1")
	wantScore(p, "0", "0", "0")
	p.Click("Restore this backup")
	p.WantBoard("...", "...", "..X")
	p.WantValue("#name-x", "Ada")
	p.Upload("Restore", name, file)
	p.WantTextContaining("#backup-report", "here already")
	wantScore(p, "1", "0", "0")
}

func TestABadBackupChangesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(4)
	p.Click("Settings")
	_, file := p.Download("Back up")
	p.Run(`window.before = JSON.stringify(localStorage)`)
	for cause, content := range map[string][]byte{
		"cut short":                 file[:len(file)/2],
		"square 4 is taken":         bytes.Replace(file, []byte("[4]"), []byte("[4,4]"), 1),
		"not a Nine Squares backup": []byte("Dear diary"),
		"limit of 5 MB":             bytes.Repeat([]byte(" "), 6<<20),
	} {
		p.Upload("Restore", "backup.json", content)
		p.WantTextContaining("#backup-report", cause)
	}
	p.WaitFor(`before === JSON.stringify(localStorage)`)
}
