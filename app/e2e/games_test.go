package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

const marked = `[data-mark="x"], [data-mark="o"]`

// openSaved opens the game that has this name in Records.
func openSaved(p *drive.Page, name string) {
	p.Click("Records")
	p.Click(name)
	p.WantCount(".records", 0)
}

// wantSaved waits for Records to list just these games, in order, and then goes back.
func wantSaved(p *drive.Page, names ...string) {
	p.Click("Records")
	wantRows(p, ".game-list", names...)
	p.Back()
	p.WantCount(".records", 0)
}

// wantRows waits for a part of Records to have just these rows.
func wantRows(p *drive.Page, part string, rows ...string) {
	p.WaitFor(fmt.Sprintf(`[...document.querySelectorAll("%s .record")].map((row) =>
		[...row.querySelectorAll(":scope > span")].map((part) => part.textContent).join(" ")).join("|") === %q`, part, strings.Join(rows, "|")))
}

func TestNoChangeOfSetupDestroysAGame(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=five&moves=60.61.50.49.70.40.71.72")
	p.Press(82)
	choose(p, "Easy")
	p.WantValue("#name-o", "Computer")
	p.WantCount(marked, 0)
	choose(p, "Two players")
	p.WantCount(marked, 9)

	fromSheet(p, "Swap sides")
	p.WantCount(marked, 0)
	p.Click("Bring it back")
	p.WantCount(marked, 9)

	choose(p, "Classic")
	p.Press(4)
	choose(p, "Five in a Row")
	p.WantCount(marked, 9)
	choose(p, "Classic")
	p.WantBoard("...", ".X.", "...")
}

func TestUndoneMovesSurviveAResetAndAChangeOfVariant(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=five&moves=60.61.50.49.70.40.71.72.82.38.27")
	p.Press(39)
	p.Key("u", "u", "u")
	p.WantCount(marked, 9)
	p.Click("Reset")
	p.WantCount(marked, 0)
	p.Click("Reset")
	p.Click("Bring it back")
	p.WantCount(marked, 9)
	p.Key("y", "y", "y")
	p.WantCount(marked, 12)

	choose(p, "Classic")
	p.Press(4, 0)
	p.Key("u", "u")
	p.WantBoard("...", "...", "...")
	choose(p, "Misère")
	choose(p, "Classic")
	p.Key("y", "y")
	p.WantBoard("O..", ".X.", "...")
}

func TestAGlanceAtAnotherVariantChangesNoOpponent(t *testing.T) {
	t.Parallel()
	p := open(t, "/#vs=expert&as=o")
	p.WantCount(marked, 1)
	choose(p, "Misère")
	choose(p, "Classic")
	p.WantTextContaining("#setup", "Expert")
	choose(p, "Two players")
	for _, variant := range []string{"Misère", "Classic"} {
		choose(p, variant)
		p.WantTextContaining("#setup", "Two players")
	}

	p.Run(`location.hash = "variant=misere&vs=hard&moves=0.3.1.4"`)
	p.WantTextContaining("#setup", "Hard")
	p.Press(2)
	p.WantText("#status", "Computer Wins!")
	choose(p, "Classic", "Two players")
	choose(p, "Misère")
	p.WantText("#setup", "Misère · Two players")
	p.WantBoard("...", "...", "...")
}

func TestWinningAgainFromALinkCountsOnce(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(winForX...)
	wantScore(p, "1", "0", "0")
	p.Run(`location.hash = "moves=0.3.1.4"`)
	p.WantBoard("XX.", "OO.", "...")
	p.Press(2)
	p.WantText("#status", "Player X Wins!")
	wantScore(p, "1", "0", "0")
}

func TestTheListResumesAndReviewsGamesFromEitherPage(t *testing.T) {
	t.Parallel()
	const won, begun, hunt = "Classic vs Friend X won, 5 moves, today", "Classic vs Friend 2 moves, today", "Clue Hunt: Small 1 dig, today"
	p := open(t, smallMap)
	p.Press(4)
	p.Click("Play Again")
	p.Click("Tic-tac-toe")
	p.Press(winForX...)
	p.Click("Reset")
	p.Press(4, 0)
	p.Click("Reset")
	wantSaved(p, begun, hunt, won)

	openSaved(p, hunt)
	p.WaitFor(`location.pathname === "/treasure/"`)
	p.WantCount(".dug", 2)
	openSaved(p, won)
	p.WaitFor(`location.pathname === "/"`)
	p.WantVisible(".timeline")
	openSaved(p, begun)
	p.WantHidden(".timeline")
	p.Press(8)
	p.WantBoard("O..", ".X.", "..X")
	wantScore(p, "1", "0", "0")
}

func TestAReviewListsTheMovesOfTheGameOnShow(t *testing.T) {
	t.Parallel()
	// The two games are alike in all else that the review shows: their length, and the move that it opens on.
	const first, mirrored = "Classic vs Friend Drawn, 9 moves, today", "Classic vs Computer (Easy) Drawn, 9 moves, today"
	p := open(t, "/#moves=4.0.8.2.1.7.3.5.6")
	p.WantEnabled("Review")
	p.Open("/#vs=easy&moves=4.2.6.0.1.7.5.3.8")
	p.WantText("#setup", "Classic · Easy")
	for range 2 { // The second time, both reviews are stored, and so open complete.
		for _, game := range []struct{ name, secondMove string }{{first, "row 1, column 1"}, {mirrored, "row 1, column 3"}} {
			openSaved(p, game.name)
			p.WantCount(".graph .column", 9)
			p.WaitFor(fmt.Sprintf(`document.querySelector('.moves [value="2"]').title.includes(%q)`, game.secondMove))
		}
	}
}

func TestTheListOfGamesIsWorkedByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	for square := range 7 {
		p.Press(square)
		p.Click("Reset")
	}
	p.Run(`document.querySelector('.tabs [href="/records/"]').focus()`)
	p.Key("Enter")
	p.WantCount(".game-list .record", 3)
	p.Key("Tab", "Tab", "Tab")
	p.WantFocus(".game-list .record:first-child")
	p.Key("Tab", "Tab", "Tab", "Enter")
	p.WantCount(".game-list .record", 7)
	p.WantFocus(".game-list .record:nth-of-type(4)")
	p.Key("Tab", "Tab")
	p.Key("Enter")
	p.WantBoard(".X.", "...", "...")
	p.WantFocus("[data-cell]")
}
