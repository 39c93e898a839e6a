package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func TestTheFirstScreenGainsNoControlAndLeadsToEveryOpponent(t *testing.T) {
	t.Parallel()
	const released = 17
	p := open(t, "/")
	if n := drive.Eval[int](p, `document.querySelectorAll("#app :is(a, button, input, select):not([data-cell])").length`); n > released {
		t.Errorf("the first screen has %d controls beside the board; the limit is %d", n, released)
	}
	p.WantEnabled("Invite a friend")
	p.Select("#opponent", "easy")
	p.WantText(".drop-down .tile", "Computer (Easy)")
	p.Click("Friend here")
	p.WantValue("#opponent", "friend")
}

func TestTheNextGameIsOfferedToTheOtherPlayer(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.Open("/")
	p.Type("#name-o", "Bo")
	before := drive.Eval[string](p, boardBox)
	p.Press(winForX...)
	p.WantVisible("#status .art-x")
	p.WantVisible("#next-game")
	p.WaitFor(boardBox + " === `" + before + "`")
	p.Click("Next game: Bo starts")
	p.WantText("#status", "Bo's Turn")
	wantScore(p, "0", "0", "1")
}

func TestARunOfWinsLeadsToTheNextLevel(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	for _, won := range []string{"0.3.1.4", "0.6.1.7", "0.3.1.7"} {
		p.Open("/#vs=easy&moves=" + won)
		p.WantCount(marked, 4)
		p.Press(2)
		p.WantVisible("#next-game")
	}
	p.Click("Move up to Medium")
	p.WantValue("#opponent", "medium")
}

func TestTodaysMapAndItsStreakAreFoundFromTicTacToe(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-16T12:00:00Z", "2026-12-16")
	p.Press(winningDigs[16]...)
	p.WantAttr("#status", "data-outcome", "won")
	p.Open("/")
	p.WantText(".streak-badge", "1")
	comeBackAt(p, "2026-12-17T12:00:00Z")
	p.ClickOn("#variant")
	p.Click("Today's map Your streak is 1 day.")
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
}

func TestAMessageCoversNoControl(t *testing.T) {
	t.Parallel()
	const covers = `[...document.querySelectorAll("#app :is(a, button, input, select):not(#bring-back)")].some((control) => {
		const a = control.getBoundingClientRect(), b = document.querySelector("#offer p").getBoundingClientRect();
		return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
	})`
	p := open(t, "/#moves=0.4")
	for _, size := range [][2]int{{320, 568}, {568, 320}, {768, 1024}, {1024, 768}} {
		p.Viewport(size[0], size[1])
		p.Click("Reset")
		p.WantVisible("#offer p")
		p.WaitFor("!" + covers)
		p.Click("Bring it back")
		p.WantCount(marked, 2)
	}
}

func TestATouchScreenGetsOutcomesByHintAndNoListOfKeys(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.Open("/")
	p.Click("Hint")
	p.Click("Show outcomes")
	p.WantCount(".prospect", 9)
	p.Click("Help")
	p.WantVisible(".rules")
	p.WantHidden(".keys")
}
