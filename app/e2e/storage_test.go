package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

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

func TestADamagedValueIsSetAsideAndNewerDataLeftAlone(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Type("#name-x", "Ada")
	for value, after := range map[string]struct{ notice, key string }{
		`{"version":1,"data":{"ga`: {"set aside", ":damaged:1"},
		`null`:                     {"set aside", ":damaged:1"},
		`{"version":1,"data":{"games":[{"variant":"classic","vs":"friend","moves":[0,0]}]}}`: {"set aside", ":damaged:1"},
		`{"version":99,"data":{}}`: {"newer version", ""},
	} {
		p.Run(`localStorage.removeItem("ninesquares:/:tictactoe:damaged:1"); localStorage["ninesquares:/:tictactoe"] = '` + value + `'`)
		p.Reload()
		p.WantTextContaining("#notices", after.notice)
		p.WantText("#status", "Ada's Turn")
		p.Press(4)
		p.WantBoard("...", ".X.", "...")
		p.WaitFor(`localStorage["ninesquares:/:tictactoe` + after.key + `"] === '` + value + `'`)
	}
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
