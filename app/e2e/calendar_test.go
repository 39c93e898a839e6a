package e2e

import (
	"fmt"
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
	p.WantText("#next-map", "Next maps in 2 h 31 min")
	p.WaitFor(`shared.length === 0 && document.documentElement.scrollHeight === innerHeight`)

	p.Run(noteDelays + `instant = "2026-12-17T23:30:00Z"`)
	p.WantText("#next-map", "Next maps in 30 min")
	p.WaitFor(`delays.some((delay) => delay > 50_000 && delay <= 60_001)`)

	p.Click("Share")
	p.WaitFor(`shared[0].text.includes("I found the treasure in 9 digs.") && shared[0].text.includes("Flawless: no hints and no guesses.")`)
	fromSheet(p, "Play Again")
	p.WantText("#setup", "Clue Hunt: Medium")
	p.Click("Records")
	wantRows(p, "#hunt-scores", "Daily Medium 1 game played, 1 won without hints (1 flawless) 1 won")
}

func TestTheCalendarShowsHowEachDayWentAndOpensIt(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-17T12:00:00Z", "2026-12-16")
	p.Press(winningDigs[16]...)
	p.Click("Today's map")
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
	p.Press(winningDigs[17]...)
	p.Click("Today")
	p.WantText("#month-name", "December 2026")
	p.WantCount(".month > :enabled", 17)
	p.WantEnabled("Dec 17, 2026, Won")
	p.WantDisabled("Next month")
	p.Click("Dec 16, 2026, Won late")
	p.WantText("#earlier-maps h3", "Maps of Dec 16, 2026")
	p.WantFocus("#earlier-maps button")
	p.WantTextContaining("#earlier-maps button:nth-child(2)", "Won late, 11 digs")
	p.ClickOn("#earlier-maps button:nth-child(2)")
	p.WantText("#result-streak", "Not part of your streak")

	p.Click("Today")
	p.Click("Previous month")
	p.Click("Nov 30, 2026")
	p.ClickOn("#earlier-maps button:last-child")
	p.WantAttr("#daily-date", "datetime", "2026-11-30")
	p.WantText("#setup span", "Daily Expert")
}

func TestArrowKeysMoveThroughTheCalendar(t *testing.T) {
	t.Parallel()
	p := openToday(t, "2026-12-03T12:00:00Z")
	p.WantCount(`.month [tabindex="0"]`, 1)
	p.Run(`document.querySelector('.month [tabindex="0"]').focus()`)
	for _, press := range [][2]string{{"ArrowLeft", "2026-12-02"}, {"ArrowDown", "2026-12-03"}, {"ArrowUp", "2026-11-26"}, {"Home", "2026-11-22"}} {
		p.Key(press[0])
		p.WantFocus(`[data-date="` + press[1] + `"]`)
	}
	p.Key("Enter")
	p.WantFocus("#earlier-maps button")
	p.Key("Enter")
	p.WantAttr("#daily-date", "datetime", "2026-11-22")
	p.WantFocus("[data-cell][tabindex='0']")
}

func TestDatesAndWeeksFollowTheBrowsersRegion(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ browser, link, firstDay, date string }{
		{"en-US", "", "S", "Mar 5"},
		{"en-GB", "", "M", "5 Mar"},
		{"es-MX", "", "D", "5 mar"},
		{"es-ES", "", "L", "5 mar"},
		{"de-DE", "", "M", "5. März"},
		{"de-DE", "#lang=en", "M", "5 Mar"},
	} {
		p := newPage(t)
		p.Timezone("UTC")
		p.BeforeLoad(clockAt("2027-03-05T12:00:00Z") +
			fmt.Sprintf(`Object.defineProperties(navigator, { language: { value: %[1]q }, languages: { value: [%[1]q] } });`, c.browser))
		p.Open("/today/" + c.link)
		p.WantText(".weekday", c.firstDay)
		p.ClickOn(`[data-daily="daily-small"]`)
		p.WantText("#daily-date", c.date)
	}
}
