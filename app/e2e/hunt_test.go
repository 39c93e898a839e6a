package e2e

import (
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const classicMap = "/treasure/#mode=classic&seed=123"

// classicSquares returns where everything lies on classicMap.
func classicSquares(t *testing.T) (trees []int, prize, bomb int) {
	t.Helper()
	for square := range 9 {
		game, err := treasure.Replay(treasure.Classic, 123, []treasure.Square{treasure.Square(square)})
		if err != nil {
			t.Fatal(err)
		}
		switch game.Outcome() {
		case treasure.Won:
			prize = square
		case treasure.Bombed:
			bomb = square
		default:
			trees = append(trees, square)
		}
	}
	return trees, prize, bomb
}

func TestOnlyANewTreeCostsAGuess(t *testing.T) {
	t.Parallel()
	trees, prize, _ := classicSquares(t)
	p := open(t, classicMap)
	p.WantText("#guesses-left", "5")
	p.WantText(drive.Square(0), "?")
	p.Press(trees[0], trees[0], prize)
	p.WantAttr("#status", "data-outcome", "won")
	p.WantText("#guesses-left", "4")
	p.WantText(drive.Square(trees[0]), "🌳")
	p.WantVisible(drive.Square(trees[0]) + " .art-tree")
}

func TestAHuntEndsInOneOfThreeWaysAndShowsWhatWasHidden(t *testing.T) {
	t.Parallel()
	trees, prize, bomb := classicSquares(t)
	for _, ending := range []struct {
		outcome, words, left string
		digs                 []int
		dimmed               int
	}{
		{"won", "Treasure! You Won!", "5", []int{prize}, 1},
		{"bomb", "Boom! You Hit the Bomb!", "5", []int{bomb}, 1},
		{"out", "You Ran Out of Guesses!", "0", trees[:5], 2},
	} {
		p := open(t, classicMap)
		p.Press(ending.digs...)
		p.Press(trees[6])
		p.WantAttr("#status", "data-outcome", ending.outcome)
		p.WantText("#status", ending.words)
		p.Settle()
		p.WantText("#guesses-left", ending.left)
		p.WantCount(`[data-mark="hidden"]`, 9-len(ending.digs))
		p.WantCount(`.revealed[data-mark="hidden"]`, ending.dimmed)
		p.WantText(drive.Square(prize), "💰")
		p.WantText(drive.Square(bomb), "💣")
		p.Click("Play Again")
		p.WantBoard("???", "???", "???")
		p.WantText("#guesses-left", "5")
	}
}

func TestSquareNumbersShowOnlyWhenAskedFor(t *testing.T) {
	t.Parallel()
	trees, _, _ := classicSquares(t)
	p := open(t, classicMap)
	p.Press(trees[0])
	p.WantText("#guesses-left", "4")
	p.WantCount(`.index, [role="alert"]:not([hidden])`, 0)
	p.Click("Settings")
	p.Click("Show square numbers")
	p.Click("Close")
	p.WantText(drive.Square(7)+" .index", "7")
	p.Press(trees[1])
	p.WantText(`#app [role="alert"]`, "Square "+strconv.Itoa(trees[1]))
	p.Click("Play Again")
	p.WantText(`#app [role="alert"]`, "")
}

func TestLargeTextLeavesTheMapItsSize(t *testing.T) {
	t.Parallel()
	const sizes = `[document.querySelector("[data-cell]").getBoundingClientRect().width,
		...[".first", ".second"].map((figure) => parseFloat(getComputedStyle(document.querySelector(".dug " + figure)).fontSize))]`
	p := newPage(t)
	p.Phone(390, 664)
	p.Open("/treasure/#mode=daily-expert&date=2026-12-17")
	p.WantCount("[data-cell]", 64)
	before := drive.Eval[[]float64](p, sizes)
	drive.Call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 32}})
	p.WaitFor(`getComputedStyle(document.documentElement).fontSize === "32px"`)
	for i, size := range drive.Eval[[]float64](p, sizes) {
		if size < before[i] {
			t.Errorf("of a square and its two numbers, size %d falls from %v to %v", i, before[i], size)
		}
	}
}

func TestAMapPrintsDarkOnWhiteWithItsTaskAndNoButtons(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.WantHidden(".on-paper")
	drive.Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print", Features: []*emulation.MediaFeature{new(emulation.MediaFeature(drive.Dark))}})
	for _, theme := range []string{"system", "dark"} {
		p.Run(`document.documentElement.dataset.theme = "` + theme + `"`)
		p.WaitFor(`((style) => style(":root").backgroundColor === "rgb(255, 255, 255)" && style(":root").colorScheme === "light" &&
			["#status", ".on-paper", ".dug .second"].every((ink) => style(ink).color === "rgb(0, 0, 0)")
		)((selector) => getComputedStyle(document.querySelector(selector)))`)
	}
	p.WantVisible(drive.Square(24))
	p.WantVisible(".on-paper")
	p.WantTextContaining(".on-paper", "Dig a trail")
	p.WaitFor(`![...document.querySelectorAll(".button, a")].some((control) => control.getClientRects().length)`)
}
