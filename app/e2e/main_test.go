package e2e

import (
	"flag"
	"log"
	"runtime"
	"strconv"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

func TestMain(m *testing.M) {
	// A test often waits for a frame or a timer, so two at a time leave two cores idle.
	if err := flag.Set("test.parallel", strconv.Itoa(max(4, runtime.GOMAXPROCS(0)))); err != nil {
		log.Fatal(err)
	}
	defer host.Close()
	defer drive.Close()
	m.Run()
}

// newPage returns a blank tab on the shared site, for a test that has something
// to arrange before the first load.
func newPage(t *testing.T) *drive.Page {
	t.Helper()
	return drive.Returning(t, host.Lasting(t))
}

// open returns a new player's tab at path, ready for play.
func open(t *testing.T, path string) *drive.Page {
	t.Helper()
	p := newPage(t)
	p.Open(path)
	return p
}

func TestATestStartsWithNothingThatAnotherStored(t *testing.T) {
	t.Parallel()
	for range 2 { // The second gets the window that the first gave back, unless another test is quicker.
		t.Run("page", func(t *testing.T) {
			p := open(t, "/")
			p.WantBoard("...", "...", "...")
			p.Press(4)
			p.WantBoard("...", ".X.", "...")
		})
	}
}

func TestBothGamesOpenOnNineSquares(t *testing.T) {
	t.Parallel()
	p := drive.New(t, host.Shared(t).URL)
	p.Open("/")
	p.WantBoard("...", "...", "...")
	p.Open("/treasure/")
	p.WantBoard("???", "???", "???")
}
