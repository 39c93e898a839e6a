package e2e

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func openAGame(p *drive.Page) {
	p.ClickOn("#setup")
	p.Click("Open a game")
	p.WantVisible("#game-text")
}

func paste(p *drive.Page, text string) {
	openAGame(p)
	p.Type("#game-text", text)
	p.Click("Open")
}

func TestAPastedLinkOpensAsIfFollowed(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	origin := drive.Eval[string](p, "location.origin")
	paste(p, "https://example.com/")
	p.WantTextContaining("#game-report", "not a link to a game")
	p.Type("#game-text", "Your move! "+origin+"/#moves=4.0")
	p.Click("Open")
	p.WantBoard("O..", ".X.", "...")
	p.WantCount("dialog", 0)

	paste(p, origin+"/#moves=0.0")
	p.WantTextContaining("#notices", "square 0 is taken")
	paste(p, origin+"/treasure/#mode=daily")
	p.WantVisible("#daily-date")
}

func TestARecordIsReviewedOrPlayedOnAndScoresNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "/#moves=4")
	paste(p, "h8 h8")
	p.WantTextContaining("#game-report", "move 2 is illegal")
	p.Type("#game-text", "1. H8 a1 2. I8 a3 3. J8 a5 4. K8 a7")
	p.Click("Open")
	p.WantAttr(`[data-cell="112"]`, "data-mark", "x")
	p.Reload()
	p.Click("Review")
	p.WantCount(".moves button", 8)
	p.Click("Done")
	p.Press(116)
	p.WantAttr("#status", "data-outcome", "x")
	p.WantText("#score-x", "0")

	p.ClickOn("#setup")
	name, file := p.Download("Save as .sgf")
	if !strings.HasSuffix(name, ".sgf") {
		t.Errorf("the file is named %s", name)
	}
	p.Visit("/#variant=classic")
	openAGame(p)
	p.Upload("Choose a file", name, append(file, "caf\xe9"...))
	p.WantAttr("#status", "data-outcome", "x")
	p.WantText("#score-x", "0")

	p.Run(`navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	p.ClickOn("#setup")
	p.Click("Copy moves")
	p.WaitFor(`copied === "h8 a1 i8 a3 j8 a5 k8 a7 l8"`)

	openAGame(p)
	p.Upload("Choose a file", "large.psq", []byte("Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n"))
	p.WantTextContaining("#game-report", "20×20")
}
