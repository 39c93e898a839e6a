package e2e

import (
	"strings"
	"testing"
)

func TestALinkOpensItsGameAndLeavesTheAddress(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=classic&vs=hard&as=o&moves=4.0.8")
	p.WantBoard("O..", ".X.", "..X")
	p.WantTextContaining("#setup", "Hard")
	p.WantValue("#name-x", "Computer")
	p.WaitFor(`!location.href.includes("#")`)
	p.Run(`location.hash = "moves=0.3.1.4.2"`)
	p.WantText("#status", "Player X Wins!")
	wantScore(p, "0", "0", "0")
	p.WaitFor(`!location.href.includes("#")`)
}

func TestALinkSurvivesChatApps(t *testing.T) {
	t.Parallel()
	for _, link := range []string{"/?fbclid=abc#moves=4.0", "/#VS=Friend&amp;MOVES=4.0).", "/index.html#moves=4.0?fbclid=abc"} {
		open(t, link).WantBoard("O..", ".X.", "...")
	}
}

func TestABadLinkNamesItsCauseAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(4)
	for fragment, cause := range map[string]string{
		"moves=0.0":                           "square 0 is taken",
		"moves=99":                            "square 99 is not on the board",
		"variant=chess":                       `no variant "chess"`,
		"moves=%E0%A4%A":                      "percent-encoding",
		"moves=" + strings.Repeat("1.", 2001): "4,000 characters",
	} {
		p.Run(`location.hash = "` + fragment + `"`)
		p.WantTextContaining("#notices", cause)
		p.Click("Dismiss")
		p.Open("/treasure/")
		p.Open("/#" + fragment)
		p.WantTextContaining("#notices", cause)
		p.WantBoard("...", ".X.", "...")
	}
}

func TestALinkNeverDestroysAnUnfinishedGame(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(4, 0)
	p.WantBoard("O..", ".X.", "...")
	p.Run(`location.hash = "moves=8"`)
	p.WantBoard("...", "...", "..X")
	p.Click("Bring it back")
	p.WantBoard("O..", ".X.", "...")
	p.WantCount(".notice, #bring-back", 0)
	p.Run(`location.hash = "moves=6"`)
	p.WantBoard("...", "...", "X..")
	p.Reload()
	openSaved(p, "Classic vs Friend 2 moves, today")
	p.WantBoard("O..", ".X.", "...")
}

func TestShareUsesTheSheetThenTheClipboardThenText(t *testing.T) {
	t.Parallel()
	const link = `location.origin + "/#variant=classic&vs=friend&moves=4"`
	p := open(t, "/")
	p.Type("#name-x", "Ada")
	p.Press(4)
	p.Run(`navigator.share = async ({url}) => { window.sheet = url; }`)
	fromSheet(p, "Share")
	p.WaitFor(`window.sheet === ` + link)
	p.Run(`navigator.share = undefined; navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	fromSheet(p, "Share")
	p.WaitFor(`window.copied === ` + link)
	p.WantTextContaining("#remark", "Copied")
	p.Run(`navigator.clipboard.writeText = async () => { throw new DOMException("no", "NotAllowedError"); }`)
	fromSheet(p, "Share")
	p.WaitFor(`document.querySelector("#share-text")?.value === ` + link)
}
