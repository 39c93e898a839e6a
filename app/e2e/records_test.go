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
	p.Click("Records")
	p.WantVisible("#par-chart")
	if shown := drive.Eval[string](p, `document.querySelector("dialog").innerText`); !slices.Equal(strings.Fields(shown), strings.Fields(records)) {
		t.Errorf("Records reads\n%s\nwant\n%s", shown, records)
	}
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
	const old = "Classic vs Friend X won, 5 moves, 17 Dec"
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

	p.ClickOn(".notice:last-child .prominent")
	p.WantDisabled("Free these games")
	p.Run(`const field = document.querySelector("#free-before"); field.value = "2026-12-01"; field.dispatchEvent(new Event("input", {bubbles: true}))`)
	p.Download("Back up")
	p.Click("Free these games")
	p.WantText("#room-report", "Games freed: 462.")
	p.Reload()
	p.WantText("#score-x", wins)
	p.WantTextContaining(".streak-badge", "100")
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
	p.WantTextContaining("#name-change", "Ada keeps the wins of Adda.")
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
	p.Click("Today's map")
	p.WantAttr("#daily-date", "datetime", "2026-12-25")
	followHints(p)
	p.WantText("#result-streak", "Streak: 1 day")
	p.Click("Finish yesterday's map to make it 4")
	followHints(p)
	p.WantText("#result-streak", "Streak: 4 days")
}
