//go:build axe

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

func TestDarkReaderLeavesTheMarksAsTheyAre(t *testing.T) {
	t.Parallel()
	engine, err := os.ReadFile(filepath.Join(host.Root(t), ".ci/node_modules/darkreader/darkreader.js"))
	if err != nil {
		t.Fatalf("%v; make test-axe installs it", err)
	}
	const (
		colours = `JSON.stringify([...document.querySelectorAll(".square > .art")].map((mark) => getComputedStyle(mark).stroke))`
		enable  = `DarkReader.enable({})`
	)
	// An extension is not bound by the page's policy.
	p := drive.New(t, rewriting(t, "style-src", "style-src 'unsafe-inline'", "script-src", "script-src 'unsafe-inline'").URL)
	p.Open("/#moves=4.0")
	p.WantBoard("O..", ".X.", "...")
	before := drive.Eval[string](p, colours)
	p.Run(string(engine) + ";" + enable)
	p.Settle()
	if after := drive.Eval[string](p, colours); after != before {
		t.Errorf("the marks went from %s to %s", before, after)
	}

	// Without the lock the engine does change them, so the check above is not blind.
	p.Run(`DarkReader.disable(); document.querySelector("meta[name=darkreader-lock]").remove();` + enable)
	p.WaitFor(colours + " !== `" + before + "`")
}
