package e2e

import (
	"fmt"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// smallMap starts on square 3, and has a par of 6:
//
//	. . . S .
//	* . . . .
//	. . . . *
//	. * . . .
//	. * * . $
const smallMap = "/treasure/#mode=small&seed=1"

// followHints digs wherever Hint points until the hunt ends.
func followHints(p *drive.Page) {
	for drive.Eval[string](p, `document.querySelector("#status").dataset.outcome`) == "playing" {
		p.Click("Hint")
		p.WantTextContaining("#coach", "star")
		p.ClickOn("[data-hint]")
		p.WantCount("[data-hint]", 0)
	}
}

func TestFollowingHintsWinsInParAndIsRecorded(t *testing.T) {
	t.Parallel()
	p := openOffline(t, smallMap)
	p.Click("Hint")
	p.WantCount(drive.Square(3)+".light-a", 1)
	followHints(p)
	p.WantAttr("#status", "data-outcome", "won")
	p.WantText("#feat", "Right on par!")
	p.WaitFor(`/^6 digs, par 6, \d+:\d\d, 6 hints$/.test(document.querySelector("#figures").textContent)`)
	p.WantCount("[data-flawless]", 0)
	p.WantVisible(drive.Square(14) + " .art-bomb")
	p.WantCount(drive.Square(5)+" .art-bomb", 0) // No number counted it.
	p.WantCount(".way .trail-route", 1)
	p.WantVisible(drive.Square(24) + ".en-route .art-treasure")
	p.Click("Retry")
	p.WantTextContaining("#coach", "won't count")
	followHints(p)
	p.Click("End retry")
	p.Click("Play Again")
	p.WantCount(`[data-mark="hidden"]`, 24)
	p.Reload()
	p.Click("Records")
	wantRows(p, "#hunt-scores", "Clue Hunt: Small 1 game played, 1 won with hints 1 won")
	p.WaitFor(`[...document.querySelectorAll("#par-chart p")].map((bar) => bar.textContent.at(-1)).join() === "0,1,0,0,0,0"`)
}

func TestAPressOutOfReachCostsNothingAndSaysWhy(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.WantCount(".diggable", 3)
	p.Press(20)
	p.WantTextContaining("#remark", "beside a number")
	p.WantText("#guesses-left", "9")
}

func TestADugSquareShowsTheSquaresThatItsNumbersSpeakOf(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.Click("No thanks")
	p.WantVisible(".legend")
	p.WantAttr(drive.Square(3)+" .first", "data-figure", "5")
	p.WantAttr(drive.Square(3)+" .second", "data-figure", "0")
	p.Hover(3)
	p.WantCount(".around", 5)
	p.WantCount(drive.Square(24)+".ring", 1)
	p.Hover(0)
	p.WantCount(".around, .ring", 0)
}

func TestEveryWayOfFlaggingGuardsTheSquare(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.Open(smallMap)
	for _, toggle := range []func(){
		func() { p.RightClick(8) },
		func() { p.LongPress(8) },
		func() { p.Run(`document.querySelector('[data-cell="8"]').focus()`); p.Key("f") },
		func() { p.Click("Flag"); p.Tap(8); p.Click("Flag") },
	} {
		toggle()
		p.WantCount(drive.Square(8)+".flagged", 1)
		p.Tap(8)
		p.WantTextContaining("#remark", "has a flag")
		p.Reload()
		toggle()
		p.WantCount(".flagged", 0)
		p.Settle()
		p.WantText("#guesses-left", "9")
	}
}

// WebKit misses the lift of a button that asked for a menu, and so sends no pointerdown for the next press.
func TestAClickDigsThoughNoPointerdownFollowedTheLastFlag(t *testing.T) {
	t.Parallel()
	for name, before := range map[string]string{
		"right click":    `send(8, "contextmenu", {button: 2})`,
		"Ctrl and click": `send(8, "contextmenu", {ctrlKey: true}); send(8, "click", {ctrlKey: true})`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, smallMap)
			p.Run(`const send = (square, type, details) => document.querySelector('[data-cell="' + square + '"]')
					.dispatchEvent(new PointerEvent(type, {bubbles: true, detail: 1, pointerType: "mouse", ...details}));
				send(8, "pointerdown"); ` + before + `; send(4, "click")`)
			p.WantCount(drive.Square(8)+".flagged", 1)
			p.WantText("#guesses-left", "8")
		})
	}
}

func TestABombShowsWhatWasSafeInstead(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.Press(4, 9, 14)
	p.WantAttr("#status", "data-outcome", "bomb")
	p.WantCount(drive.Square(8)+".was-safe", 1)
	p.WantText(drive.Square(24), "💰")
}

func TestATickNeverHidesTheTreasure(t *testing.T) {
	t.Parallel()
	p := open(t, "/treasure/#mode=small&seed=3&moves=13.8.19.9.3.12.11.6.17")
	p.WantVisible(".was-safe.treasure .art-treasure")
	p.WantCount(".treasure .art-tick", 0)
}

// chooseMap goes through the sheet.
func chooseMap(p *drive.Page, kind, size string) {
	p.ClickOn("#setup")
	p.Click(kind)
	p.Click(size)
	p.Click("Play")
	p.WantCount("dialog", 0)
}

func TestTheSheetChoosesAKindAndASizeOnlyOnPlay(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.ClickOn("#setup")
	p.Click("Daily")
	p.WantCount("dialog .map-tile", 3)
	p.WantTextContaining("dialog .small-print", "5×5")
	p.Key("Escape")
	p.WantCount("dialog", 0)
	p.WantText("#setup", "Clue Hunt: Small")
	chooseMap(p, "Daily", "Expert")
	p.WantText("#setup span", "Daily Expert")
	p.WantCount("[data-cell]", 64)
	chooseMap(p, "Practice", "Classic")
	p.WantBoard("???", "???", "???")
}

// openGuidedMap chooses Clue Hunt as a newcomer.
func openGuidedMap(t *testing.T) *drive.Page {
	t.Helper()
	p := open(t, "/treasure/")
	chooseMap(p, "Practice", "Small")
	p.WantTextContaining("#setup", "1 of 7")
	return p
}

func TestANewcomerIsGuidedOnceAndCanGoAgainFromHelp(t *testing.T) {
	t.Parallel()
	p := openGuidedMap(t)
	p.Press(1, 4, 5, 10)
	p.WantTextContaining("#coach", "would end a real hunt")
	p.Click("Flag")
	p.Press(10, 6, 7, 11) // Digging the star puts the flags away.
	p.WantAttr("#status", "data-outcome", "won")
	p.Click("Start hunting")
	p.WantCount(`[data-mark="hidden"]`, 24)
	p.WantTextContaining("#coach", "Press a number")
	p.Click("Help")
	p.WantCount("dialog .picture text", 10)
	p.Click("Play the guided map")
	p.WantCount("[data-cell]", 16)
	p.Click("Skip the guide")
	p.WantCount("[data-cell]", 25)
}

// clockAt starts the page's calendar at an instant. Setting window.instant moves it.
func clockAt(instant string) string {
	return fmt.Sprintf(`window.instant = %q; window.Date = class extends Date { constructor(...given) { super(...(given.length ? given : [instant])); } };`, instant)
}

func TestTheDailyMapFollowsTheDevicesCalendar(t *testing.T) {
	t.Parallel()
	maps := map[string]string{}
	for _, c := range []struct{ zone, instant, date string }{
		{"Pacific/Auckland", "2026-03-28T11:30:00Z", "2026-03-29"},
		{"America/Los_Angeles", "2026-03-29T06:30:00Z", "2026-03-28"},
		// The first and the last half hour of a day on which the clocks go forward.
		{"Europe/London", "2026-03-29T00:30:00Z", "2026-03-29"},
		{"Europe/London", "2026-03-29T22:30:00Z", "2026-03-29"},
		{"Europe/London", "2026-03-29T23:30:00Z", "2026-03-30"},
	} {
		p := newPage(t)
		p.Timezone(c.zone)
		p.BeforeLoad(clockAt(c.instant))
		p.Open("/treasure/#mode=daily")
		p.WantAttr("#daily-date", "datetime", c.date)
		start := drive.Eval[string](p, `document.querySelector(".dug").ariaLabel`)
		if earlier, seen := maps[c.date]; seen && start != earlier {
			t.Errorf("%s starts on %q in %s, but elsewhere on %q", c.date, start, c.zone, earlier)
		}
		maps[c.date] = start
	}
}

func TestTheDailyMapResumesSharesAndTurnsOverAtMidnight(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Timezone("UTC")
	p.BeforeLoad(clockAt("2026-12-24T12:00:00Z"))
	p.Open("/treasure/")
	p.Click("Today's map")
	p.Click("Hint")
	p.ClickOn("[data-hint]")
	p.WantText("#guesses-left", "16")
	p.Click("Today")
	p.Click("Dec 23, 2026")
	p.ClickOn("#earlier-maps button:nth-child(2)")
	p.WantAttr("#daily-date", "datetime", "2026-12-23")
	p.Open("/")
	p.Open("/treasure/#mode=daily")
	p.WantText("#guesses-left", "16")
	followHints(p)
	p.WantTextContaining("#result-streak", "Streak: 1 day")
	p.Run(`navigator.share = async (shared) => { window.shared = shared; }`)
	p.Click("Share")
	p.WaitFor(`!shared.url && /\/treasure\/#mode=daily&date=2026-12-24&beat=13&time=\d+&hints=1$/.test(shared.text) &&
		/^Nine Squares, daily treasure map 358 \(Medium\)\nI found the treasure in 13 digs. Par was 13. My time was \d+:\d\d. I took 13 hints.\n[👣🌳]{12}💰\n\(👣 got closer, 🌳 didn.t\)\nhttp/u.test(shared.text)`)
	p.Run(`instant = "2026-12-25T07:00:00Z"; document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))`)
	p.WantAttr("#daily-date", "datetime", "2026-12-25")
	p.Click("Today")
	p.WantText("#streak", "1")
}
