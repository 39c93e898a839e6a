package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// noteDelays keeps the delay of each timer that is set from now on.
const noteDelays = `{
	const set = setTimeout;
	window.delays = [];
	window.setTimeout = (run, delay) => (delays.push(delay), set(run, delay));
}`

func TestTheResultCardSumsUpTheDayAndCountsDown(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-17T21:29:59.8Z", "2026-12-17")
	p.Phone(360, 640)
	p.Run(`window.shared = []; navigator.share = async (data) => { shared.push(data); }`)
	digs := winningDigs[17]
	p.Press(digs[:len(digs)-1]...)
	last := drive.Square(digs[len(digs)-1])
	p.TapQuickly(last, last)
	p.WantText("#result-title", "Day 351, Medium")
	p.WantText("#result-streak", "Streak: 1 day")
	p.WantCount("#result-card .route path[d^=M]", 2)
	p.WantText("#next-map", "Next maps in 2 h 31 min")
	p.WaitFor(`shared.length === 0 && document.documentElement.scrollHeight === innerHeight`)

	p.Run(noteDelays + `instant = "2026-12-17T23:30:00Z"`)
	p.WantText("#next-map", "Next maps in 30 min")
	p.WaitFor(`delays.some((delay) => delay > 50_000 && delay <= 60_001)`)

	p.Click("Share")
	p.WaitFor(`shared[0].text.includes("I found the treasure in 9 digs.") && shared[0].text.includes("I took no hints.")`)
	p.WantAttr("#play-again", "title", "New Medium map")
	p.Click("Play Again")
	p.WantText("#mode", "Clue Hunt: Medium")
	p.Click("Records")
	p.WantText("#wins-by-help td:nth-child(2)", "1")
	p.WantText("#wins-by-help td:nth-child(3)", "0")
}

func TestTheCalendarShowsHowEachDayWentAndOpensIt(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-17T12:00:00Z", "2026-12-16")
	p.Press(winningDigs[16]...)
	p.Click("Day after")
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
	p.Press(winningDigs[17]...)
	p.Click("Calendar: Today, 17 Dec")
	p.WantText(".month-name h3", "December 2026")
	p.WantCount(".month .card", 17)
	p.WantText(".month > :nth-child(2)", "Tue")
	p.WantText(".month > :nth-child(9) .stamp", "1")
	p.WantEnabled("17 Dec 2026 Won")
	p.WantEnabled("15 Dec 2026 Missed")
	p.WantDisabled("Month after")
	p.Click("16 Dec 2026 Won late")
	p.WantText("#result-streak", "Played outside its day")
	p.WantFocus("#calendar")

	p.Click("Map: Daily map")
	p.WantText("dialog h3", "The maps of 16 Dec 2026")
	p.ClickOn("#dailies .card:last-child")
	p.WantText("#mode", "Daily Expert")
	p.Click("Calendar: 16 Dec 2026")
	p.Click("Month before")
	p.Click("30 Nov 2026 Missed")
	p.WantAttr("#daily-date", "datetime", "2026-11-30")
	p.WantText("#mode", "Daily Expert")
}
