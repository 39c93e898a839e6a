package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// fixture returns a file that the page of version 1 wrote.
func fixture(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(host.Root(t), "app/internal/store/storetest/testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestVersion1StorageAndBackupsOpenWhole(t *testing.T) {
	t.Parallel()
	date, records, _ := strings.Cut(string(fixture(t, "records-v1-rich.txt")), "\n")
	for name, bring := range map[string]func(*testing.T, *drive.Page){
		"storage": func(t *testing.T, p *drive.Page) {
			p.BeforeLoad(`Object.assign(localStorage, ` + string(fixture(t, "storage-v1-rich.json")) + `)`)
			p.Open("/")
		},
		"backup": func(t *testing.T, p *drive.Page) {
			p.Open("/")
			restore(p, fixture(t, "backup-v1-rich.json"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			p.Timezone("UTC")
			p.BeforeLoad(clockAt(date + "T12:00:00Z"))
			bring(t, p)
			p.WantBoard("XO.", ".O.", ".XX")
			p.WantVisible(".practice")
			p.WantValue("#name-x", "Ada")
			p.WantAttr("html", "data-theme", "dark")
			p.WantCount(".notice", 0)
			f := readFigures(p)
			// Version 1 had no section on hints, and called the computer by its level alone.
			wantReading(t, records,
				"Tic-tac-toe Game Played Won", strings.NewReplacer("Computer (", "", ")", "").Replace(f.Matches),
				"Treasure Hunt Map Played Won", f.Hunts, f.Streaks, "Digs against par Digs Clue Hunts won", f.Par)
			p.Click("More unfinished games")
			p.Click("Four in a Row · Ada vs \u2068عائشة\u2069 11 moves, 1 undone")
			p.Click("Redo")
			p.WantCount(marked, 12)
		})
	}
}

func TestATabOfVersion1GoesOnBesideThisOne(t *testing.T) {
	t.Parallel()
	const scores = `{"version":1,"data":{"pairings":{"classic/friend":{"wins":[0,1],"draws":0}},"total":1}}`
	shelf := func(moves string) string {
		return `{"version":1,"data":{"games":[{"id":7,"variant":"classic","vs":"friend","moves":` + moves + `}]}}`
	}
	p := open(t, "/")
	p.Allow("favicon.ico") // The other tab is on a text file, which names no icon.
	old := p.NewTab()
	old.Visit("/licenses.txt")
	old.WaitFor(`location.pathname === "/licenses.txt"`)
	p.Press(winForX...)
	p.Click("Reset")
	p.Press(8)
	old.Run(store("tictactoe", shelf("[0,3]")))
	wantSaved(p, "Classic vs Friend 1 move, today", "Classic vs Friend 2 moves", "Classic vs Friend X won, 5 moves, today")
	old.Run(store("tictactoe", shelf("[0,3,1,4,8,5]")) + store("scores", scores))
	wantScore(p, "1", "0", "1")
	p.Press(4)
	p.Reload()
	p.WantBoard("...", ".O.", "..X")
	wantScore(p, "1", "0", "1")
	wantSaved(p, "Classic vs Friend 2 moves, today", "Classic vs Friend X won, 5 moves, today", "Classic vs Friend O won, 6 moves")
	wantStored(old, "tictactoe", shelf("[0,3,1,4,8,5]"))
	wantStored(old, "scores", scores)
}

func TestAnImpossibleDayIsQuarantinedAndKeptOutOfBackups(t *testing.T) {
	t.Parallel()
	const days = `{"version":1,"data":{"days":{"20261224":{"moves":[35,36,43,37,44,38,45,29,22,14,8,1,0],"outcome":"won"}}}}`
	p := newPage(t)
	p.BeforeLoad(store("daily", days))
	p.Open("/")
	p.WantTextContaining("#notices", "set aside")
	p.Press(4)
	wantStored(p, "daily:damaged:1", days)
	file := backUp(p)
	p.Click("Settings")
	p.Upload("Restore", "backup.json", file)
	p.WantTextContaining("#backup-report", "here already")
}
