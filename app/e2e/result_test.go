package e2e

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func TestNotesAreMadeByTouchMouseAndKeyboardAndKept(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(320, 568)
	p.Open(smallMap)
	p.Click("Note")
	p.Tap(8)
	p.Press(24)
	p.WantCount(".noted-safe", 2)
	p.Click("Note")
	p.Run(`document.querySelector('[data-cell="24"]').focus()`)
	p.Key("n")
	p.WantCount(drive.Square(24)+".noted-treasure", 1)
	p.Reload()
	p.WantCount(drive.Square(8)+".noted-safe, "+drive.Square(24)+".noted-treasure", 2)
	p.Tap(8)
	p.WantCount(drive.Square(8)+".dug:not(.noted-safe)", 1)
}

func TestAFlawlessDailyWinReachesTheCardAFriendAndRecords(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-17T12:00:00Z", "2026-12-17")
	p.Press(winningDigs[17][0])
	p.WantText("#digs", "1")
	p.WantCount("#clock, #play-again", 0)
	p.Press(winningDigs[17][1:]...)
	p.WantVisible("#result-card[data-flawless]")
	figures := p.Text("#figures")
	clock := figures[strings.LastIndex(figures, " ")+1:]
	p.Run(`navigator.share = async (shared) => { window.shared = shared; }`)
	p.Click("Share")
	p.WaitFor(`window.shared?.text.includes("My time was ` + clock + `. Flawless")`)

	friend := newPage(t)
	friend.Visit(drive.Eval[string](p, `shared.text.split("\n").at(-1)`))
	friend.WantTextContaining(".messages", "Your friend: 9 digs, "+clock+", flawless.")

	p.Click("Next: Expert")
	p.WantText("#setup span", "Daily Expert")
	p.WantCount("#show-qr", 0)
	p.Click("Records")
	wantRows(p, "#best-times", "Daily Medium 9 digs, par 9, flawless "+clock)
}

func TestALuckyWinPointsToItsFirstGuess(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.Press(8, 13, 18, 19, 24)
	p.WantText("#feat", "Under par!")
	p.WantCount("[data-flawless]", 0)
	p.ClickOn("#first-guess")
	p.WantTextContaining("#coach", "Dig 2 was a guess")
	p.WantCount(drive.Square(13)+".light-c", 1)
	p.WantCount(".dug", 2)
	p.Click("Close")
	p.WantCount(".dug", 6)
}

func TestTheClockShowsWhenItIsAskedFor(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.Click("Settings")
	p.Click("Show the time during a Clue Hunt")
	p.Click("Close")
	p.WaitFor(`/^0:(?!00)\d\d$/.test(document.querySelector("#clock")?.textContent)`)
}
