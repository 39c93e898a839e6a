package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// In winInTwo, X has 6 and 7, so 8 threatens both 5 and 9.
const winInTwo = "/#variant=four&moves=6.0.7.24&win=2"

func TestALinkedPuzzleIsCheckedRefutedAndSolved(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=four&moves=6.0.7.24&win=1")
	p.WantTextContaining(".notice", "cannot win in 1 move")
	p.WantBoard("...", "...", "...")
	p.Run(`location.href = "` + winInTwo + `"`)
	p.WantText("#status", "Win in 2")
	p.Press(20)
	p.WantVisible(drive.Square(20) + ".ghost-move")
	p.Click("Try again")
	p.WantCount(".ghost-move", 0)
	p.Press(8)
	p.WantText("#status", "Win in 1")
	p.Reload()
	p.WantText("#status", "Win in 1")
	if p.Marks()[5] == "empty" {
		p.Press(5)
	} else {
		p.Press(9)
	}
	p.WantAttr("#status", "data-outcome", "solved")
	p.Click("Records")
	p.WantTextContaining(".records", "Win in 2")
}

func TestOfflineAMissedWinComesBackAndNewPuzzlesAreMade(t *testing.T) {
	t.Parallel()
	p := openOffline(t, "/#variant=four&moves=6.0.7.1.8.2")
	p.Press(20, 3)
	p.WaitFor(`localStorage["ninesquares:/:puzzle-log"]?.includes("win=1") === true`)
	fromSheet(p, "Puzzles")
	p.WantTextContaining("#coach", "from your own game")
	p.WantFocus("[data-cell]")
	fromSheet(p, "Vanishing")
	p.WantCount("[data-cell]", 9)
	p.Click("Solution")
	p.WantVisible(".ghost-move")
	p.Click("Leave puzzles")
	p.WantAttr("#status", "data-outcome", "o")
	p.WantCount(`[data-mark="x"]`, 4)
}

func TestThePuzzleOfTheDayKeepsTheStreakAndIsSharedWithoutItsAnswer(t *testing.T) {
	t.Parallel()
	p := openToday(t, "2026-12-29T12:00:00Z")
	p.ClickOn(`[data-daily="puzzle"]`)
	p.WantCount(`[data-mark="x"]`, 3)
	p.Press(4)
	p.WantVisible(".ghost-move")
	p.Click("Hint")
	p.WantVisible(drive.Square(18) + ".in-area")
	p.Press(18)
	p.WantText("#status", "Win in 1")
	p.Press(map[bool]int{true: 0, false: 24}[p.Marks()[0] == "empty"])
	p.WantAttr("#status", "data-outcome", "solved")
	p.Run(`navigator.share = async (shared) => { window.shared = shared; }`)
	p.Click("Share")
	p.WaitFor(`/try 2\. I used hints\.\n💡❌✅\nhttp.*\/#puzzle=2026-12-29$/u.test(window.shared?.text)`)
	p.Back()
	p.WantText("#streak", "1")
	p.ClickOn(`[data-daily="puzzle"]`)
	p.Click("Leave puzzles")
	p.WantVisible("#streak")
	p.Click("Tic-tac-toe")
	p.WantBoard("...", "...", "...")
}
