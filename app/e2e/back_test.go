package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func wantPath(p *drive.Page, path string) {
	p.WaitFor(`location.pathname === "` + path + `" && document.querySelector(".tabs [aria-current]").pathname === "` + path + `"`)
}

// wantEntry waits until the history has an entry for each of so many open things, as it has by the time a finger reaches Back.
func wantEntry(p *drive.Page, layers string) { p.WaitFor(`history.state === ` + layers) }

// pressBack is the browser's own step back. The page may take a further one, which Page.Back would not expect.
func pressBack(p *drive.Page) { p.Run(`history.back()`) }

// openAfterRecords returns a tab at a link, from which Back leads to Records once there is nothing left to close.
func openAfterRecords(t *testing.T, fragment string) *drive.Page {
	t.Helper()
	p := open(t, "/records/")
	p.Open(fragment)
	return p
}

func TestBackClosesWhatIsOpenBeforeItLeaves(t *testing.T) {
	t.Parallel()
	p := openAfterRecords(t, lostToAFork)
	for _, opener := range []string{"#setup", "#settings"} {
		p.ClickOn(opener)
		p.WantVisible("dialog")
		wantEntry(p, "1")
		p.Back()
		p.WantCount("dialog", 0)
		p.WantFocus(opener)
	}
	p.Click("Review")
	p.Click("Help")
	wantEntry(p, "2")
	p.Back()
	p.WantCount("dialog", 0)
	p.WantVisible(".timeline")

	p.Click("Today")
	wantPath(p, "/today/")
	p.Back()
	p.WantVisible(".timeline")

	p.Click("Help")
	wantEntry(p, "2")
	p.Run(`history.go(-2)`) // A double press, of which the page hears once.
	p.WantCount("dialog, .timeline", 0)
	wantPath(p, "/")
	p.Back()
	wantPath(p, "/records/")
}

func TestBackPassesOverWhatWasClosedInAnotherWay(t *testing.T) {
	t.Parallel()
	for name, closeIt := range map[string]func(*drive.Page){
		"a button": func(p *drive.Page) { p.Click("Close") },
		"a reload": (*drive.Page).Reload,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, "/records/")
			p.Click("Tic-tac-toe")
			for range 2 {
				p.Click("Help")
				p.WantVisible("dialog")
				wantEntry(p, "1")
				closeIt(p)
				p.WantCount("dialog", 0)
			}
			pressBack(p)
			wantPath(p, "/records/")
		})
	}
}

func TestBackClosesAPuzzleAfterAReloadAndABadLink(t *testing.T) {
	t.Parallel()
	p := openAfterRecords(t, winInTwo)
	p.WaitFor(`localStorage["ninesquares:/:tictactoe:puzzle"]?.includes("moves")`) // It is stored once the computer has checked it.
	p.Reload()
	p.WantVisible(".puzzle .last")
	p.Run(`location.hash = "variant=chess"`)
	p.WantCount(".notice", 1)
	p.WantVisible(".puzzle .last")
	wantEntry(p, "1")
	p.Back()
	p.WantBoard("...", "...", "...")
	wantPath(p, "/")
}

func TestBackEndsALookAtAnOldHunt(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.Press(8, 13, 18, 19, 24)
	p.Click("Play Again")
	openSaved(p, "Clue Hunt: Small Won, 5 digs, today")
	p.WantAttr("#status", "data-outcome", "won")
	wantEntry(p, "1")
	p.Back()
	p.WantAttr("#status", "data-outcome", "playing")
	wantPath(p, "/treasure/")
}
