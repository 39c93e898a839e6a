package e2e

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// choose picks each of these in Tic-tac-toe's sheet, and plays.
func choose(p *drive.Page, choices ...string) {
	fromSheet(p, append(choices, "Play")...)
	p.WantCount("dialog", 0)
}

// fromSheet opens the sheet, and presses each of these in it.
func fromSheet(p *drive.Page, controls ...string) {
	p.ClickOn("#setup")
	p.WantVisible("dialog")
	for _, name := range controls {
		p.Click(name)
	}
}

func variantName(t *testing.T, v *tictactoe.Variant) string {
	t.Helper()
	english, err := words.Read(os.DirFS("../.."), words.English)
	if err != nil {
		t.Fatal(err)
	}
	return words.SayIn(english, words.Key("variant."+v.ID()+".name"))
}

func TestEveryVariantHasAllThatClassicHas(t *testing.T) {
	t.Parallel()
	for _, v := range tictactoe.Variants() {
		t.Run(v.ID(), func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			p.Phone(320, 568)
			p.Open("/#vs=expert")
			choose(p, variantName(t, v))
			p.WantCount("[data-cell]", v.Squares())
			// Fifteen squares of 24 px do not fit, so they fill the width, and a finger aims.
			p.WaitFor(fmt.Sprintf(`document.documentElement.scrollWidth <= 320 &&
				[...document.querySelectorAll("[data-cell]")].every((square) => Math.min(square.offsetWidth, square.offsetHeight) >= %d)`, min(24, 280/v.Size())))
			p.Tap(4)
			p.WantCount(`.last[data-mark="o"]`, 1)
			marks := p.Marks()
			p.Reload()
			if again := p.Marks(); !slices.Equal(again, marks) {
				t.Errorf("a reload turns %v into %v", marks, again)
			}
			p.Click("Undo")
			p.WantCount(`[data-mark="empty"]`, v.Squares())

			choose(p, "Two players")
			game := tictactoe.New(v)
			for !game.Over() {
				square := game.Legal()[0]
				game, _ = game.Play(square)
				p.Press(int(square))
			}
			p.WantAttr("#status", "data-outcome", game.Outcome().String())
			p.WantText("#score-"+game.Outcome().String(), "1")
		})
	}
}

func TestChangingVariantKeepsTheGameLeftBehind(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(winForX...)
	choose(p, "Misère")
	wantScore(p, "0", "0", "0")
	p.Press(4)
	choose(p, "Five in a Row")
	p.Reload()
	choose(p, "Misère")
	p.WantBoard("...", ".X.", "...")
}

func TestTheMarkDueToVanishIsFadedAndCannotBeChosen(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=vanishing&moves=0.3.1.4.8.7")
	p.WantCount(drive.Square(0)+".fading", 1)
	p.Press(0)
	p.WantTextContaining("#remark", "empty square")
	p.Press(2)
	p.WantBoard(".XX", "OO.", ".OX")
	p.WantAttr("#status", "data-outcome", "playing")
}

func zone(board int) string { return ".zone:nth-child(" + strconv.Itoa(board+1) + ")" }

func TestUltimateShowsWhereToPlayAndWhereAMoveSends(t *testing.T) {
	t.Parallel()
	p := open(t, "/#variant=ultimate&moves=40.30.10.32.16.31")
	p.WantAttr(zone(4), "data-board", "o")
	p.WantCount(".zone.in-play", 1)
	p.WantCount(zone(1)+".in-play", 1)
	for _, outOfPlay := range []int{39, 80} {
		p.Press(outOfPlay)
		p.WantTextContaining("#remark", "top middle board")
		p.WantAttr(drive.Square(outOfPlay), "data-mark", "empty")
	}
	p.Hover(23)
	p.WantCount(zone(8)+".next", 1)
	p.WantCount(".zone.next", 1)
	p.Run(`document.querySelector('[data-cell="13"]').focus()`)
	p.WantCount(".zone.next", 8)
}

func TestResetAnswersWhileTheComputerThinks(t *testing.T) {
	t.Parallel()
	p := openWithHeldWorker(t, "/#variant=ultimate&vs=expert")
	p.Press(40)
	p.WantCount(".thinking", 1)
	choose(p, "Five in a Row")
	p.Press(60)
	p.Click("Reset")
	p.Press(0)
	p.Run(`release()`)
	p.WantText("#status", "Your Turn")
	waitIdle(p)
	p.WantCount(`[data-mark="empty"]`, 119)
}
