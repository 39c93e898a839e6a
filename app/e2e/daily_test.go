package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// winningDigs wins the daily maps of these days in December 2026.
var winningDigs = map[int][]int{
	16: {5, 4, 11, 10, 3, 12, 18, 25, 24, 23, 22},
	17: {35, 36, 43, 37, 38, 31, 32, 25, 26},
}

// longerLoss returns digs that follow a win but for its last, and then go on to a bomb.
func longerLoss(t *testing.T, day string, win []int) []int {
	t.Helper()
	date, err := treasure.ParseDate(day)
	if err != nil {
		t.Fatal(err)
	}
	digs := slices.Clone(win[:len(win)-1])
	for _, wanted := range []treasure.Outcome{treasure.Playing, treasure.Bombed} {
		var squares []treasure.Square
		for _, dig := range digs {
			squares = append(squares, treasure.Square(dig))
		}
		for next := range 49 {
			if game, err := treasure.Replay(treasure.Daily, uint32(date), append(squares, treasure.Square(next))); err == nil && game.Outcome() == wanted {
				digs = append(digs, next)
				break
			}
		}
	}
	return digs
}

// losingDigs returns digs that lose a day's Medium map.
func losingDigs(t *testing.T, day string) (digs []int) {
	t.Helper()
	date, err := treasure.ParseDate(day)
	if err != nil {
		t.Fatal(err)
	}
	game, err := treasure.New(treasure.Daily, uint32(date))
	if err != nil {
		t.Fatal(err)
	}
	for square := 0; game.Outcome() == treasure.Playing; square = (square + 1) % 49 {
		if next, err := game.Dig(treasure.Square(square)); err == nil && next.Outcome() != treasure.Won {
			game, digs = next, append(digs, square)
		}
	}
	return digs
}

// openDaily opens a day's map, on a device in UTC whose clock stands at instant.
func openDaily(t *testing.T, instant, date string) *drive.Page {
	t.Helper()
	p := newPage(t)
	p.Timezone("UTC")
	p.BeforeLoad(clockAt(instant))
	p.Open("/treasure/#mode=daily&date=" + date)
	p.WantAttr("#daily-date", "datetime", date)
	// The page reads the clock again once it has loaded, and a test may be about to move it.
	p.WaitFor(`document.readyState === "complete"`)
	p.Settle()
	return p
}

// comeBackAt returns to the tab at a later instant.
func comeBackAt(p *drive.Page, instant string) {
	p.Run(fmt.Sprintf(`instant = %q; document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))`, instant))
}

func TestAnUntouchedMapTurnsAtMidnightWhileItIsWatched(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-16T23:59:59.5Z", "2026-12-16")
	p.Run(`instant = "2026-12-17T00:00:00.5Z"`)
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
	p.WantCount("#daily", 0)
}

func TestAMapShownAsTodaysCountsAfterMidnight(t *testing.T) {
	t.Parallel()
	// The timer for midnight is an hour off, as after a sleep.
	p := openDaily(t, "2026-12-16T23:00:00Z", "2026-12-16")
	p.Run(`instant = "2026-12-17T00:00:20Z"`)
	p.WantCount("#daily", 0)
	p.Press(winningDigs[16]...)
	p.WantText("#result-streak", "Streak to keep: 1 day")
	p.Click("Today's map")
	p.Press(winningDigs[17]...)
	p.WantTextContaining("#result-streak", "Streak: 2 days")
}

func TestAMapFlaggedEarlyCountsOnItsDay(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-15T12:00:00Z", "2026-12-17")
	p.RightClick(0)
	p.WantCount(".flagged", 1)
	comeBackAt(p, "2026-12-17T12:00:00Z")
	p.WantCount("#daily", 0)
	p.WantCount(".flagged", 1)
	p.Press(winningDigs[17]...)
	p.WantTextContaining("#result-streak", "Streak: 1 day")
}

func TestAStreakThatCanBeSavedIsShownSo(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-16T12:00:00Z", "2026-12-16")
	p.Press(winningDigs[16]...)
	p.WantAttr("#status", "data-outcome", "won")
	comeBackAt(p, "2026-12-17T12:00:00Z")
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
	p.Press(winningDigs[17][:2]...)
	p.WantCount(".dug", 3)
	comeBackAt(p, "2026-12-18T12:00:00Z")
	p.Click("Today")
	p.WantText("#streak", "1")
	p.ClickOn(`[data-daily="daily-small"]`)
	p.WantAttr("#daily-date", "datetime", "2026-12-18")
	p.Click("Today")
	p.Click("Yesterday's map Win it by midnight for a streak of 2 Continue")
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
	p.Press(winningDigs[17][2:]...)
	p.Click("Today")
	p.WantText("#streak", "2")
	p.WantCount(`[data-daily="yesterday"]`, 0)
}

func TestALateMapSaysSoAndTodaysIsOnePressAway(t *testing.T) {
	t.Parallel()
	p := openDaily(t, "2026-12-17T12:00:00Z", "2026-12-17")
	p.Press(winningDigs[17][:2]...)
	p.WantCount(".dug", 3)
	comeBackAt(p, "2026-12-30T12:00:00Z")
	p.WantTextContaining("#coach", "won't count towards your streak")
	p.WantAttr("#daily-date", "datetime", "2026-12-17")
	p.Click("Today's map")
	p.WantAttr("#daily-date", "datetime", "2026-12-30")
	openSaved(p, "Daily Medium, Dec 17, 2026 2 digs")
	p.WantCount(".dug", 3)
}
