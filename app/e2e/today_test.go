package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

// openToday opens Today, on a device in UTC whose clock stands at instant.
func openToday(t *testing.T, instant string) *drive.Page {
	t.Helper()
	p := newPage(t)
	p.Timezone("UTC")
	p.BeforeLoad(clockAt(instant))
	p.Open("/today/")
	p.WaitFor(`document.readyState === "complete"`)
	p.Settle()
	return p
}

const newsDot = `.tabs .news[href$="/today/"]`

func TestTodayFollowsOtherTabsAndMidnight(t *testing.T) {
	t.Parallel()
	p := openToday(t, "2026-12-16T23:59:59.5Z")
	p.WantText(".page-title", "Wednesday, December 16")
	p.WantText("#streak", "0")
	p.WantCount("[data-daily]", 4)

	other := p.NewTab()
	other.Timezone("UTC")
	other.BeforeLoad(clockAt("2026-12-16T12:00:00Z"))
	other.Open("/today/")
	other.ClickOn(`[data-daily="daily"]`)
	other.Press(winningDigs[16][:2]...)
	p.WantTextContaining(`[data-daily="daily"]`, "Started, 2 digs")
	other.Press(winningDigs[16][2:]...)
	p.WantTextContaining(`[data-daily="daily"]`, "Won, 11 digs")
	p.WantText("#streak", "1")

	p.Run(`instant = "2026-12-17T00:00:00.5Z"`)
	p.WantText(".page-title", "Thursday, December 17")
	p.WantTextContaining(`[data-daily="daily"]`, "Play")
	p.WantText("#streak", "1")
	p.WantAttr(".month [aria-current]", "data-date", "2026-12-17")
}

func TestTheDotShowsUntilTodayHasBeenSeenAndAgainOnTheNextDay(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Timezone("UTC")
	p.BeforeLoad(clockAt("2026-12-16T12:00:00Z"))
	p.Open("/")
	p.ClickOn(newsDot)
	p.WantVisible("#streak")
	p.Click("Tic-tac-toe")
	p.WantVisible(".board")
	p.WantCount(newsDot, 0)
	comeBackAt(p, "2026-12-17T12:00:00Z")
	p.WantCount(newsDot, 1)
}

func TestTodayLeadsToAGameThatWaitsAndToThePuzzles(t *testing.T) {
	t.Parallel()
	p := open(t, invitedByAda)
	p.WantCount(`[data-mark="x"]`, 1)
	p.Click("Today")
	p.ClickOn(`[data-daily="puzzle"]`)
	p.WantTextContaining("#status", "Win in")
	p.Click("Today")
	p.Click("Ada has moved Ultimate Play")
	p.WantAttr(drive.Square(40), "data-mark", "x")
	p.WantCount("#exchange", 1)
}

func TestNobodyIsToldOfDaysThatTheyMissed(t *testing.T) {
	t.Parallel()
	p := openToday(t, "2026-12-17T12:00:00Z")
	p.WantText("#streak-note", "Win a map or solve the puzzle to start a streak.")
	p.WantEnabled("Dec 15, 2026")
	p.WantCount(".month .stamp", 0)

	lapsed := openWith(t, storetest.History(2, 0, 0), "2026-12-30T12:00:00Z", "/today/")
	lapsed.WantText("#streak", "0")
	lapsed.WantText("#streak-note", "Best streak: 2 days")
	lapsed.ClickOn(`[data-daily="daily"]`)
	lapsed.Press(losingDigs(t, "2026-12-30")...)
	lapsed.WantText("#result-streak", "Best streak: 2 days")
}
