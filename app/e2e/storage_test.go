package e2e

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// stored is JavaScript for the site's key of this name.
func stored(name string) string { return fmt.Sprintf("localStorage[%q]", "ninesquares:/:"+name) }

// store is a statement that sets it.
func store(name, value string) string { return fmt.Sprintf("%s = %q;", stored(name), value) }

func wantStored(p *drive.Page, name, value string) {
	p.WaitFor(fmt.Sprintf("%s === %q", stored(name), value))
}

// wantMovesStored waits for a game with these moves to be saved, which is a frame after the last of them shows.
func wantMovesStored(p *drive.Page, moves string) {
	p.WaitFor(fmt.Sprintf("Object.values(localStorage).some((value) => value.includes(%q))", `"moves":`+moves))
}

func TestEverythingSurvivesAReloadAndANewTab(t *testing.T) {
	t.Parallel()
	trees, prize, _ := classicSquares(t)
	p := open(t, classicMap)
	p.Press(trees[0])
	p.Click("Tic-tac-toe")
	p.Type("#name-o", "Sam")
	p.Press(winForX...)
	p.WantAttr("#status", "data-outcome", "x")
	p.Reload()
	p.WantBoard("XXX", "OO.", "...")
	wantScore(p, "1", "0", "0")
	p.Click("Reset")
	p.Press(4, 0)
	p.Click("Undo")
	p.Click("Settings")
	p.Click("Dark")

	p = p.NewTab()
	p.Open("/")
	p.WantAttr("html", "data-theme", "dark")
	p.WantText("#status", "Sam's Turn")
	p.WantEnabled("Redo")
	wantScore(p, "1", "0", "0")
	p.Click("Treasure Hunt")
	p.WantText("#guesses-left", "4")
	p.Press(prize)
	p.WantAttr("#status", "data-outcome", "won")
}

func TestTheGamesPlayOnWithoutStorage(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked":    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } })`,
		"unreadable": `Storage.prototype.getItem = () => { throw new DOMException("no", "SecurityError"); }`,
		"full":       `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			p.BeforeLoad(script)
			p.Open("/")
			p.Press(0)
			p.WantTextContaining("#notices", "Nothing is being saved")
			p.WantCount(".notice", 1)
			p.Click("Dismiss")
			p.WantCount(".notice", 0)
			p.Press(winForX[1:]...)
			wantScore(p, "1", "0", "0")
			p.WantCount(".notice", 0)
		})
	}
}

func TestADamagedValueIsQuarantinedAndNewerDataLeftAlone(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	for _, c := range []struct{ key, value, notice, keptIn string }{
		{"tictactoe-game/a", `{"version":3,"data":{"va`, "set aside", ":damaged:1"},
		{"tictactoe-game/a", `null`, "set aside", ":damaged:1"},
		{"tictactoe-game/a", `{"version":3,"data":{"variant":"classic","vs":"friend","lines":[{"moves":[0,0]}]}}`, "set aside", ":damaged:1"},
		{"tictactoe-game/a", `{"version":99,"data":{}}`, "newer version", ""},
		{"tictactoe/a", `{"version":2,"data":{"va`, "set aside", ":damaged:1"},
		{"tictactoe", `{"version":1,"data":{"games":[{"variant":"classic","vs":"friend","moves":[0,0]}]}}`, "set aside", ":damaged:1"},
	} {
		p.Run(`localStorage.clear();` + store("players", `{"version":1,"data":[{"name":"Ada"},{}]}`) + store(c.key, c.value))
		p.Reload()
		p.WantTextContaining("#notices", c.notice)
		p.WantText("#status", "Ada's Turn")
		if c.key == "tictactoe-game/a" { // Reading writes nothing, but for a migration.
			p.WaitFor(`localStorage.length === 2`)
		}
		p.Press(4)
		p.WantBoard("...", ".X.", "...")
		wantMovesStored(p, "[4]")
		wantStored(p, c.key+c.keptIn, c.value)
	}
}

func TestWhatALaterReleaseStoredIsCarriedAlong(t *testing.T) {
	t.Parallel()
	const game = `{"version":3,"data":{"variant":"cube","vs":"friend","lines":[{"moves":[63]}]}}`
	p := newPage(t)
	p.BeforeLoad(store("tictactoe-game/a", game) + store("settings", `{"version":1,"data":{"sparkle":7}}`))
	p.Open("/")
	p.Press(4)
	p.Click("Settings")
	p.Click("Dark")
	p.WaitFor(`(({theme, sparkle}) => theme === "dark" && sparkle === 7)(JSON.parse(` + stored("settings") + `).data)`)
	if _, file := p.Download("Back up"); !bytes.Contains(file, []byte(`"cube"`)) || !bytes.Contains(file, []byte(`"sparkle"`)) {
		t.Errorf("the backup has dropped something: %s", file)
	}
	wantStored(p, "tictactoe-game/a", game)
	p.WantCount(".notice", 0)
}

// fillStorage leaves room for this many characters.
func fillStorage(p *drive.Page, room int) {
	p.Run(fmt.Sprintf(`
		let size = 0;
		for (let step = 1 << 23; step >= 1; step /= 2) {
			try { localStorage.filler = "x".repeat(size + step); size += step; } catch {}
		}
		localStorage.filler = "x".repeat(size - %d)`, room))
}

func TestAWinIsSavedOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	fillStorage(p, 0)
	p.Press(winForX[0])
	p.WantTextContaining("#notices", "Nothing is being saved")
	p.Press(winForX[1:]...)
	p.Click("Reset")
	p.WantBoard("...", "...", "...")
	p.Run(`delete localStorage.filler`)
	p.Press(4)
	p.WantCount(".notice", 0)
	p.Reload()
	p.WantBoard("...", ".X.", "...")
	wantScore(p, "1", "0", "0")
}

func TestAStaleTabNeverShortensAGame(t *testing.T) {
	t.Parallel()
	stale := newPage(t)
	// A tab that the browser has frozen hears nothing of the others.
	stale.BeforeLoad(`addEventListener("storage", (event) => event.stopImmediatePropagation())`)
	stale.Open("/treasure/#mode=large&seed=77")
	stale.Press(11, 19)
	stale.Click("Tic-tac-toe")
	other := stale.NewTab()
	other.Open("/treasure/")
	other.Press(20, 28, 29, 21, 13, 22, 23)
	other.Click("Play Again")
	other.WantCount(".dug", 1)
	stale.Click("Treasure Hunt")
	stale.WantCount(".dug", 10)
	stale.Press(20)
	wantSaved(other, "Clue Hunt: Large 9 digs, today")
}

func TestWinsInTwoTabsEachCountOnce(t *testing.T) {
	t.Parallel()
	one := open(t, "/")
	two := one.NewTab()
	two.Open("/")
	for _, p := range []*drive.Page{one, two} {
		p.Press(winForX...)
	}
	for _, p := range []*drive.Page{one, two} {
		wantScore(p, "2", "0", "0")
	}
}
