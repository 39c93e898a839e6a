package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

// openWith returns a tab whose storage began as given, on a device in UTC whose clock stands at instant.
func openWith(t *testing.T, storage kv.Memory, instant, path string) *drive.Page {
	t.Helper()
	p := newPage(t)
	p.Timezone("UTC")
	p.BeforeLoad(clockAt(instant) + `if (localStorage.length === 0) Object.assign(localStorage, ` + string(kv.JSON(storage)) + `);`)
	p.Open(path)
	return p
}

func TestVersion2OpensWholeInThePage(t *testing.T) {
	t.Parallel()
	date, records, _ := strings.Cut(string(fixture(t, "records-v2-rich.txt")), "\n")
	p := openWith(t, storetest.StoredFixture(t, "storage-v2-rich"), date+"T12:00:00Z", "/")
	p.WantCount(".notice", 0)
	f := readFigures(p)
	wantReading(t, records,
		"Records Your games Tic-tac-toe Game Played Won", f.Matches, "Puzzles Game Solved Hardest", f.Puzzles,
		"Treasure Hunt Map Played Won", f.Hunts, f.Streaks, "With and without hints Map Won unaided Won with hints", f.Hints,
		"Digs against par Digs Clue Hunts won", f.Par, "Scores", f.Clearing)
}

// figures are those of the Records page, each part in the order of the columns that the earlier releases had.
type figures struct{ Matches, Puzzles, Hunts, Streaks, Hints, Par, Clearing string }

func readFigures(p *drive.Page) figures {
	p.Click("Records")
	p.WantVisible("#par-chart")
	return drive.Eval[figures](p, `(() => {
		const text = (element, selector) => element.querySelector(selector).textContent;
		const rows = (part, read) => [...document.querySelectorAll(part + " .record")].map((row) => read(
			text(row, ".row-text b").replace(/ · .*/, " vs Friend"), text(row, ".row-text span"), row,
		).join(" ")).join("\n");
		const figure = (row) => [...row.querySelectorAll(".record-figure b")].map((b) => b.textContent).join("–");
		const score = (title, details, row) => [title, /(\d+) games? played/.exec(details)[1], figure(row)];
		const wins = (details, how) => new RegExp("(\\d+) won " + how + " hints").exec(details)?.[1] ?? 0;
		return {
			Matches: rows("#match-scores", score),
			Puzzles: rows("#puzzle-scores", (title, details, row) => [title, figure(row), details.replace("Hardest:", "")]),
			Hunts: rows("#hunt-scores", score),
			Streaks: ["#current-streak", "#best-streak"].map((id) => text(document, id + " + span") + " " + text(document, id)).join("\n"),
			Hints: rows("#hunt-scores", (title, details) => details.includes("hints") ? [title, wins(details, "without"), wins(details, "with")] : []),
			Par: [...document.querySelectorAll("#par-chart p")].map((bar) => bar.textContent).join("\n"),
			Clearing: rows(".clearing", (title, details, row) => [title, details + ".", text(row, "button")]),
		};
	})()`)
}

// wantReading compares some texts, word for word, with what a release's Records read.
func wantReading(t *testing.T, released string, texts ...string) {
	t.Helper()
	released = strings.ReplaceAll(released, "Daily map", "Daily Medium") // Its name since.
	if shown := strings.Join(texts, "\n"); !slices.Equal(strings.Fields(shown), strings.Fields(released)) {
		t.Errorf("Records reads\n%s\nwant\n%s", shown, released)
	}
}

func TestRecordsNamesTwoPlayersWhoSwapSides(t *testing.T) {
	t.Parallel()
	p := open(t, "/records/")
	p.WantVisible(".nothing-yet")
	p.WantCount(".records :is(section, button)", 0)
	p.Click("Tic-tac-toe")
	p.Type("#name-x", "Ana")
	p.Type("#name-o", "Ben")
	p.Press(winForX...)
	p.ClickOn("#next-game")
	p.WantText("#status", "Ben's Turn")
	p.Press(winForX...)
	p.Click("Records")
	wantRows(p, ".game-list", "Classic · Ana vs Ben Ben won, 5 moves, today", "Classic · Ana vs Ben Ana won, 5 moves, today")
	wantRows(p, "#match-scores", "Classic · Ana vs Ben 2 games played 1–1")
	p.WantText("#games-played", "2")
	p.WantCount("#unfinished-games, #hunt-scores, #puzzle-scores, #par-chart, #best-streak", 0)
}

func TestInArabicTheWinnerComesBeforeTheMoves(t *testing.T) {
	t.Parallel()
	p := open(t, "/#lang=ar")
	p.WantAttr("html", "dir", "rtl")
	p.Press(winForX...)
	p.ClickOn(`.tabs [href="/records/"]`)
	p.WantVisible("#recent-games")
	p.WaitFor(`(() => {
		const text = document.querySelector("#recent-games .row-text span").firstChild, range = new Range();
		const left = (letter) => {
			range.setStart(text, text.data.indexOf(letter));
			range.setEnd(text, text.data.indexOf(letter) + 1);
			return range.getBoundingClientRect().left;
		};
		return left("X") > left("5");
	})()`)
}

func TestAnOldGameIsLookedAtAndLeftAsItWas(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.BeforeLoad(clockAt("2026-12-17T12:00:00Z"))
	p.Reload()
	p.Press(winForX...)
	p.Click("Reset")
	p.WantCount(marked, 0)
	comeBackAt(p, "2026-12-24T12:00:00Z")
	p.Press(8)
	const old = "Classic vs Friend X won, 5 moves, Dec 17"
	openSaved(p, old)
	p.Click("Done")
	p.WantBoard("...", "...", "..X")
	wantSaved(p, "Classic vs Friend 1 move, today", old)
}

func TestAFullStorageIsFreedAfterABackupAndKeepsItsScores(t *testing.T) {
	t.Parallel()
	p := openWith(t, storetest.History(100, 5, 0), "2026-12-24T12:00:00Z", "/#variant=classic&moves=0")
	wins := p.Text("#score-x")
	fillStorage(p, 20000)
	p.Reload()
	p.WantTextContaining("#notices", "nearly full")
	fillStorage(p, 0)
	p.Press(winForX[1:]...)
	p.WantTextContaining("#notices", "Nothing is being saved")
	p.WaitFor(fmt.Sprintf(`document.querySelector("#score-x").textContent === String(%s + 1)`, wins))
	wins = p.Text("#score-x")

	p.ClickOn(".notice:last-child .button:not(.icon-only)")
	p.WantDisabled("Delete these games")
	p.Run(`const field = document.querySelector("#free-before"); field.value = "2026-12-01"; field.dispatchEvent(new Event("input", {bubbles: true}))`)
	p.Download("Back up")
	p.Click("Delete these games")
	p.WantText("#room-report", "Games deleted: 462.")
	p.Reload()
	p.WantText("#score-x", wins)
	p.Click("Records")
	p.WantText("#current-streak", "100 days")
}

func TestANewNameCanKeepOrLeaveTheWins(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(`navigator.storage.persist = async () => { window.askedToKeep = true; };`)
	p.Open("/")
	p.Type("#name-x", "Adda")
	p.WaitFor(`window.askedToKeep === undefined`)
	p.Press(winForX...)
	p.WaitFor(`window.askedToKeep === true`)
	p.Type("#name-x", "Ada")
	p.WantTextContaining("#name-change", "Ada keeps Adda's wins.")
	wantScore(p, "1", "0", "0")
	p.Type("#name-x", "Grace")
	wantScore(p, "0", "0", "0")
	p.Click("Same as Adda")
	wantScore(p, "1", "0", "0")
	p.WantCount("#name-change", 0)
}

func TestARestoreAsksWhetherBareTotalsAreOneHistory(t *testing.T) {
	t.Parallel()
	scores := func(wins string) kv.Memory {
		return kv.Memory{storetest.Prefix + "scores": storetest.Version1(`{"pairings":{"classic/friend":{"wins":[` + wins + `]}}}`)}
	}
	file := backUp(openWith(t, scores("2,0"), "2026-12-24T12:00:00Z", "/"))
	p := openWith(t, scores("3,1"), "2026-12-24T12:00:00Z", "/")
	p.Click("Settings")
	p.Upload("Restore", "backup.json", file)
	p.Click("Different games")
	p.WantTextContaining("#backup-report", "from 4 to 6")
	p.Click("Restore this backup")
	wantScore(p, "5", "0", "1")
}

func TestTheCardOffersToFinishYesterdaysMap(t *testing.T) {
	t.Parallel()
	p := openWith(t, storetest.History(2, 0, 0), "2026-12-24T12:00:00Z", "/treasure/#mode=daily")
	p.Click("Hint")
	p.WantCount("[data-hint]", 1)
	comeBackAt(p, "2026-12-25T12:00:00Z")
	p.Click("Today")
	p.ClickOn(`[data-daily="daily"]`)
	p.WantAttr("#daily-date", "datetime", "2026-12-25")
	followHints(p)
	p.WantText("#result-streak", "Streak: 1 day")
	p.Click("Finish yesterday's map for a streak of 4")
	followHints(p)
	p.WantText("#result-streak", "Streak: 4 days")
}
