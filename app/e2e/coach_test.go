package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// openOffline opens path from a server that is then stopped, and loads it again.
func openOffline(t *testing.T, path string) *drive.Page {
	t.Helper()
	server := host.Serve(t)
	p := drive.New(t, server.URL)
	p.Open(path)
	waitStored(p)
	stopUnder(p, server.Stop)
	p.Reload()
	return p
}

func TestAHintMarksASquareSaysWhyAndGoesWithThePosition(t *testing.T) {
	t.Parallel()
	p := openOffline(t, "/#moves=0.4.1")
	p.WantText("#coach", "")
	p.Click("Hint")
	p.WantCount(drive.Square(2)+"[data-hint]", 1)
	p.WantTextContaining("#coach", "it blocks X")
	p.Press(2)
	p.WantCount("[data-hint]", 0)
	p.WantText("#coach", "")
	for link, words := range map[string]string{
		"variant=misere":                       "Keep away from the striped squares",
		"variant=vanishing":                    "a win within 13 moves",
		"variant=ultimate&moves=40":            "It sends X to the",
		"variant=four&moves=0.12.1.24.2":       "it blocks X",
		"variant=five&moves=59.0.60.10.61.120": "two threats at once",
	} {
		p.Run(`location.hash = "` + link + `"`)
		p.WantText("#coach", "")
		p.Click("Hint")
		p.WantTextContaining("#coach", words)
		p.WantCount("[data-hint]", 1)
	}
}

func TestALateHintNeverShows(t *testing.T) {
	t.Parallel()
	p := openWithHeldWorker(t, "/#moves=0.3.1.4")
	p.Click("Hint")
	p.WaitFor(`replies === 1`)
	p.Press(8)
	p.WantBoard("XX.", "OO.", "..X")
	// O now waits for a hint, and the first to come is the one that X asked for.
	p.Click("Hint")
	p.Run(`held.shift()()`)
	p.WaitFor(`replies === 2`)
	p.Settle()
	p.WantCount("[data-hint]", 0)
	p.Run(`release()`)
	p.WantCount(drive.Square(5)+"[data-hint]", 1)
}

func TestOutcomesShowOnlyWhenAskedFor(t *testing.T) {
	t.Parallel()
	p := open(t, "/#moves=0.3.1.4")
	p.WantCount(".prospect", 0)
	p.Click("Settings")
	p.Click("Show outcomes")
	p.Click("Close")
	p.WantAttr(drive.Square(2)+" .figure", "data-figure", "win in 1")
	p.WantAttr(drive.Square(5)+" .figure", "data-figure", "draw")
	p.WantAttr(drive.Square(8)+" .figure", "data-figure", "loss in 2")
	p.WantVisible(drive.Square(8) + " .art-loss")
	p.Press(5)
	p.WantAttr(drive.Square(2)+" .figure", "data-figure", "draw")
	p.Reload()
	p.WantCount(".prospect", 4)
}

func TestAReviewOpensOnTheTurningPointAndLeadsToPractice(t *testing.T) {
	t.Parallel()
	p := openOffline(t, "/")
	p.Press(0, 4, 8, 2, 6, 3, 7)
	p.Click("Review")
	p.WantText("#status", "Move 4: Turning Point")
	p.WantTextContaining("#coach", "stops a fork")
	p.WantBoard("X.O", ".O.", "..X")
	p.WantCount("[data-hint]", 1)
	p.Key("ArrowRight")
	p.WantText("#status", "Move 5 of 7")
	p.WantCount("[data-hint]", 0)
	p.Click("Previous")
	p.Click("Try again from here")
	p.WantTextContaining(".practice", "Practice game")
	p.WantBoard("X..", ".O.", "..X")
	p.Press(1, 2, 7)
	p.WantAttr("#status", "data-outcome", "o")
	p.Click("End practice")
	p.WantBoard("X.O", "OO.", "XXX")
	wantScore(p, "1", "0", "0")
}

func TestAGameWithNoMistakeIsToldSo(t *testing.T) {
	t.Parallel()
	p := open(t, "/#moves=4.0.8.2.1.7.3.5.6")
	p.Click("Review")
	p.WantTextContaining("#coach", "No mistakes in this game")
}

func TestALargeBoardsReviewIsAnEstimateWithAGraph(t *testing.T) {
	t.Parallel()
	p := openWithHeldWorker(t, "/#variant=four&moves=0.12.1.24.2.20.3")
	p.Click("Review")
	p.WantTextContaining(".timeline", "an estimate (0 of 7)")
	p.Click("Done")
	p.WantText("#status", "Player X Wins!")
	p.Run(`release()`)
	p.Click("Review")
	p.WantText("#status", "Move 6: Turning Point")
	p.WantCount(".timeline .column", 7)
	p.WantCount(drive.Square(3)+"[data-hint]", 1)
}

func TestAReviewShowsWhyTakesIdeasAndIsKept(t *testing.T) {
	t.Parallel()
	p := openWithHeldWorker(t, lostToAFork)
	p.Viewport(1280, 800)
	p.Run(`release()`)
	p.Click("Review")
	p.WantText("#status", "Move 4: Turning Point")
	p.WantFocus("#why")
	p.Click("Show me why")
	p.WantCount(".ghost-move", 4)
	p.WantAttr(drive.Square(6)+" .figure", "data-figure", "2")
	p.WantTextContaining("#coach", "X can force a win")
	p.WantTextContaining("#coach .unseen", "Move 2: X plays row 3, column 1.")
	p.Click("Show the better move")
	p.WantTextContaining("#coach", "it's a draw")
	p.Key("Escape")
	p.Press(1)
	p.WantBoard("XO.", ".O.", ".XX")
	p.Key("ArrowRight")
	p.WantFocus(drive.Square(2))
	p.Click("Back to the game")
	p.WantBoard("X.O", ".O.", "..X")
	p.Click("1. X 1,1")
	p.WantText("#status", "Move 1 of 7")
	p.ClickOn(".plot")
	p.WantText("#status", "Move 4: Turning Point")

	p.Reload() // The worker's replies are held again.
	p.Click("Review")
	p.WantText("#status", "Move 4: Turning Point")
}

func TestAHintShowsWhyWithoutPlaying(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=five&moves=60.61")
	p.Click("Hint")
	p.WaitFor(`document.querySelector("#coach").textContent.startsWith("Play the star at " + document.querySelector("[data-hint]")?.ariaLabel.split(":")[0])`)
	p.Click("Show me why")
	p.WantTextContaining("#coach", "only an estimate")
	p.WantCount(`.ghost-move [data-figure="3"]`, 1)
	p.Press(0)
	p.WantCount(".ghost-move", 0)
	p.WantCount(`[data-mark="empty"]`, 119)
	p.WantCount("[data-hint]", 1)
}
