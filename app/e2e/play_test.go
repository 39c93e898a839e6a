package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// winForX is a game of Classic that X wins along the top row.
var winForX = []int{0, 3, 1, 4, 2}

func wantScore(p *drive.Page, x, draws, o string) {
	p.WantText("#score-x", x)
	p.WantText("#score-draw", draws)
	p.WantText("#score-o", o)
}

func TestFriendsTakeTurns(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.WantText("#status", "Player X's Turn")
	p.WantCount(".on-turn #name-x", 1)
	p.Press(4, 4)
	p.WantBoard("...", ".X.", "...")
	p.WantText("#status", "Player O's Turn")
	p.WantCount(".on-turn", 1)
	p.WantCount(".on-turn #name-o", 1)
}

func TestAWinStopsTheGameUntilReset(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(winForX...)
	p.WantText("#status", "Player X Wins!")
	p.WantAttr("#status", "data-outcome", "x")
	p.WantVisible(".strike")
	p.WantDisabled("Undo")
	p.WantEnabled("Reset")
	p.Press(5)
	p.Settle()
	p.WantBoard("XXX", "OO.", "...")
	p.Click("Reset")
	p.WantBoard("...", "...", "...")
	p.WantAttr("#status", "data-outcome", "playing")
	wantScore(p, "1", "0", "0")
}

func TestTheNinthMoveWinsOrDraws(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(0, 1, 2, 3, 4, 5, 7, 6, 8)
	p.WantAttr("#status", "data-outcome", "x")
	p.Click("Reset")
	p.Press(0, 1, 2, 4, 3, 5, 7, 6, 8)
	p.WantText("#status", "It's a Draw!")
	p.WantAttr("#status", "data-outcome", "draw")
	wantScore(p, "1", "1", "0")
}

func TestUndoAndRedoMoveOneMarkBetweenFriends(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.WantDisabled("Undo")
	p.Press(4, 0)
	p.WantDisabled("Redo")
	p.Click("Undo")
	p.WantBoard("...", ".X.", "...")
	p.Click("Redo")
	p.WantBoard("O..", ".X.", "...")
	p.Click("Undo")
	p.Press(8)
	p.WantBoard("...", ".X.", "..O")
	p.WantDisabled("Redo")
}

func TestNamesAndScoresFollowThePeopleWhenTheySwap(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Type("#name-x", "Ada")
	p.WantText("#status", "Ada's Turn")
	p.Press(winForX...)
	p.WantText("#status", "Ada Wins!")
	fromSheet(p, "Swap sides")
	p.WantText("#status", "Player X's Turn")
	p.WantValue("#name-x", "")
	p.WantValue("#name-o", "Ada")
	wantScore(p, "0", "0", "1")
}

func TestPickingACharacterNamesThePlayer(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Click("Pick a character for X")
	p.WantCount("dialog .card", 8)
	p.Click("Juniper")
	p.WantText("#status", "Juniper's Turn")
	p.WantVisible("#character-x .art-owl")
	p.WantFocus("#character-x")
	p.Click("Pick a character for X")
	p.Click("Just be Player X")
	p.WantText("#status", "Player X's Turn")

	p.Type("#name-x", "Ben")
	p.Click("Pick a character for X")
	p.Click("Mochi")
	p.WantVisible("#character-x .art-cat")
	p.WantText("#status", "Ben's Turn")
	p.WantValue("#name-x", "Ben")
}

func TestEachPairingHasAScoreThatCanBeCleared(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(winForX...)
	choose(p, "Hard")
	wantScore(p, "0", "0", "0")
	choose(p, "Two players")
	wantScore(p, "1", "0", "0")
	p.Click("Records")
	p.WantText("#clearing-0", "Classic vs Friend 1 game played")
	p.Click("Clear scores")
	p.WantCount("#match-scores", 0)
	p.WantFocus(".clearing button")
	p.Reload()
	p.Click("Tic-tac-toe")
	wantScore(p, "0", "0", "0")
	p.Click("Records")
	p.Click("Put the scores back")
	p.Click("Tic-tac-toe")
	wantScore(p, "1", "0", "0")

	_, prize, _ := classicSquares(t)
	p.Open(classicMap)
	p.Press(prize)
	p.Click("Records")
	p.Click("Clear scores")
	p.WantTextContaining(".clearing", "Classic Treasure Hunt 1 game cleared")
	p.Click("Tic-tac-toe")
	wantScore(p, "1", "0", "0")
}

func TestTabsKeepBothGamesAndTheHistory(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Run(`window.sameDocument = true`)
	p.Press(4)
	p.Click("Treasure Hunt")
	p.WantBoard("???", "???", "???")
	p.WaitFor(`location.pathname === "/treasure/" && document.title.startsWith("Treasure Hunt")`)
	p.Press(0)
	p.WantCount(`[data-mark="hidden"]`, 8)
	p.Back()
	p.WantBoard("...", ".X.", "...")
	p.Forward()
	p.WantCount(`[data-mark="hidden"]`, 8)
	p.WaitFor(`window.sameDocument`)
	p.Reload()
	p.WantCount(`[data-mark="hidden"]`, 8)
}
