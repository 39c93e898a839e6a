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
	p.WantEnabled("Hint")
	p.WantEnabled("Reset")
	p.Click("Play the computer")
	p.WantText("#setup", "Classic · Easy")
	p.WantText("#status", "Your Turn")
	choose(p, "Two players")
	p.Press(4)
	p.WantCount(".messages button", 0)
}

func TestTheSheetChangesNothingUntilPlayAndThenAllAtOnce(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#moves=4")
	fromSheet(p, "Misère", "Hard", "Close")
	p.WantText("#setup", "Classic · Two players")
	p.WantBoard("...", ".X.", "...")
	choose(p, "Four in a Row", "Hard", "The computer")
	p.WantText("#setup", "Four in a Row · Hard")
	p.WantVisible("#character-x .art-owl")
	p.WantCount(marked, 1)

	fromSheet(p, "Ultimate", "A friend's phone", "Invite a friend", "Play by message")
	p.WantText("#setup", "Ultimate · By message")
	choose(p, "Classic", "Two players")
	p.WantBoard("...", ".X.", "...")
}

func TestAWinKeepsItsPlaceAndItsOwnerFromGameToGame(t *testing.T) {
	t.Parallel()
	const scoreboard = `[...document.querySelectorAll(".player input, .wins b")].map((part) => part.placeholder ?? part.textContent).join()`
	p := open(t, "/")
	p.Press(winForX...)
	p.WaitFor(scoreboard + ` === "Player X,1,0,Player O"`)
	p.ClickOn("#next-game")
	p.WaitFor(scoreboard + ` === "Player 1,1,0,Player 2"`)
	wantScore(p, "0", "0", "1")
	p.Press(winForX...)
	p.ClickOn("#next-game")
	p.WaitFor(scoreboard + ` === "Player 1,1,1,Player 2"`)
}

func TestTheNextGameIsOfferedToTheOtherPlayer(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.Open("/")
	p.Type("#name-o", "Bo")
	before := drive.Eval[string](p, boardBox)
	p.Press(winForX...)
	p.WantCount(".winner .confetti", 1)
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
	p.WantTextContaining("#setup", "Medium")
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
