package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// keypad presses a key of the numeric keypad, as it is with Num Lock on or off.
func keypad(p *drive.Page, digit int, key string) {
	p.Run(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {code: "Numpad%d", key: %q, bubbles: true, cancelable: true}))`, digit, key))
}

func TestTheKeypadPlaysByItsLayout(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	keypad(p, 7, "7")
	keypad(p, 3, "PageDown")
	keypad(p, 4, "ArrowLeft")
	p.WantBoard("X..", "X..", "..O")
	p.WantFocus(drive.Square(3))
}

func TestShortcutsWorkExceptWhileANameIsTypedOrWhenSwitchedOff(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(4, 0)
	p.Key("u", "Ctrl+z")
	p.WantBoard("...", "...", "...")
	p.Key("y", "Ctrl+Shift+Z", "h")
	p.WantBoard("O..", ".X.", "...")
	p.WantCount("[data-hint]", 1)
	p.Key("h")
	p.ClickOn("#name-x")
	p.Key("r", "u", "h", "y")
	keypad(p, 3, "3")
	p.WantValue("#name-x", "ruhy")
	p.Click("Settings")
	p.Click("Letter shortcuts")
	p.Key("Escape")
	p.WantFocus("#settings")
	p.Key("r")
	p.Settle()
	p.WantBoard("O..", ".X.", "...")
	p.Click("Settings")
	p.Click("Letter shortcuts")
	p.Key("Escape", "r")
	p.WantBoard("...", "...", "...")
	p.Click("Help")
	p.WantTextContaining(".keys", "Redo")
}

// hold sends a key's first event and then three repeats, as a keyboard of any layout would.
func hold(p *drive.Page, key input.DispatchKeyEventParams) {
	key.Type = kb.KeyDown
	for i := range 4 {
		key.AutoRepeat = new(i > 0)
		drive.Call(p, input.DispatchKeyEvent, key)
		p.Settle()
	}
	key.Type, key.AutoRepeat = kb.KeyUp, nil
	drive.Call(p, input.DispatchKeyEvent, key)
}

func TestAHeldKeyActsOnceOnAnyLayoutButForTheArrows(t *testing.T) {
	t.Parallel()
	p := open(t, "/#moves=0.1.2.3.5")
	hold(p, input.DispatchKeyEventParams{Key: "г", Code: "KeyU"})
	p.WantBoard("XOX", "O..", "...")
	hold(p, input.DispatchKeyEventParams{Key: "я", Code: "KeyZ", Modifiers: int64(kb.ModifierCtrl)})
	p.WantBoard("XOX", "...", "...")
	tabTo(t, p, "#undo")
	hold(p, input.DispatchKeyEventParams{Key: "Enter", Code: "Enter", Text: "\r"})
	p.WantBoard("XO.", "...", "...")

	p.Open(smallMap)
	p.Run(`document.querySelector('[data-cell="0"]').focus()`)
	hold(p, input.DispatchKeyEventParams{Key: "ArrowRight", Code: "ArrowRight"})
	p.WantFocus(drive.Square(4))
	hold(p, input.DispatchKeyEventParams{Key: "а", Code: "KeyF"})
	p.WantCount(".flagged", 1)
}

func TestACtrlClickInSafariUnflagsAndDoesNotDig(t *testing.T) {
	t.Parallel()
	p := open(t, smallMap)
	p.RightClick(4)
	p.WantCount(".flagged", 1)
	dug := drive.Eval[int](p, `document.querySelectorAll(".dug").length`)
	p.Run(`for (const type of ["pointerdown", "contextmenu", "pointerup", "click"]) {
		document.querySelector('[data-cell="4"]').dispatchEvent(new PointerEvent(type, {bubbles: true, ctrlKey: true, detail: 1, pointerType: "mouse"}));
	}`)
	p.WantCount(".flagged", 0)
	p.Settle()
	p.WantCount(".dug", dug)
	p.Press(4)
	p.WantCount(".dug", dug+1)
}

// tabTo presses Tab until the focus is on selector.
func tabTo(t *testing.T, p *drive.Page, selector string) {
	t.Helper()
	for range 40 {
		if drive.Eval[bool](p, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) {
			p.WaitFor(`[null, "::before"].some((part) => getComputedStyle(document.activeElement, part).outlineStyle !== "none")`)
			return
		}
		p.Key("Tab")
	}
	t.Fatalf("Tab never reaches %s", selector)
}

func TestAWholeGameNeedsNoPointerAndNeverLosesTheFocus(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	tabTo(t, p, "#setup")
	p.Key("Enter")
	tabTo(t, p, ".card:nth-child(2)")
	p.Key("Enter")
	tabTo(t, p, "#setup-play")
	p.Key("Enter")
	p.WantFocus("#setup")
	p.WantText("#setup", "Misère · Two players")
	tabTo(t, p, "[data-cell]")
	p.Key("Enter")
	p.WantEnabled("Undo")
	tabTo(t, p, "#undo")
	p.Key("Enter")
	p.WantFocus("[data-cell]")
	p.Key("Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowRight", "Enter", "ArrowDown", "Enter", "ArrowUp", "End", "Enter")
	p.WantText("#status", "Player O Wins!")
	p.WantFocus(drive.Square(2))
	tabTo(t, p, "#review")
	p.Key("Enter")
	p.WantTextContaining("#status", "Turning Point")
	p.WantFocus("#why")
	p.Key("Escape")
	p.WantText("#status", "Player O Wins!")
	p.WantFocus("#next-game")
}

// listen collects, in window.heard, each change to a live region, as a screen reader would.
const listen = `
	window.heard = [];
	new MutationObserver((changes) => {
		const regions = changes.map(({target}) => (target.closest ? target : target.parentElement)?.closest("[aria-live], [role=status], [role=alert]"));
		for (const region of new Set(regions)) if (region?.textContent.trim()) heard.push(region.textContent.trim());
	}).observe(document.body, {subtree: true, childList: true, characterData: true})`

func TestEachMoveAndResultIsAnnouncedOnce(t *testing.T) {
	t.Parallel()
	p := open(t, "/#vs=expert&moves=0.4.1.2")
	p.Run(listen)
	p.Press(3)
	p.WantText("#status", "Computer Wins!")
	p.Type("#name-x", "Ada")
	p.Settle()
	want := []string{"Computer's Turn", "Player X played row 2, column 1.", "Computer Wins!", "Computer played row 3, column 1."}
	if heard := drive.Eval[[]string](p, "heard"); !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}

func TestTheAccessibilityTreeHoldsTheWholeGame(t *testing.T) {
	t.Parallel()
	for link, wanted := range map[string][]string{
		"/#moves=4":                   {"Row 2, column 2: X, last move", "Row 3, column 1: empty", "Classic. Player O's Turn. Row 1: empty; empty; empty. Row 2: empty; X"},
		"/#variant=ultimate&moves=40": {"d6: empty, sends to the top left board", "Next move in the centre board. e5: X"},
		smallMap:                      {"Row 1, column 5: hidden, can be dug", "Digs left: 9. Row 1, column 4: 5 steps to the treasure, 0 bombs around."},
	} {
		p := open(t, link)
		p.Key("s")
		p.WaitFor(`document.querySelector("#read-out").textContent`)
		tree := p.Tree()
		for _, words := range wanted {
			if !slices.ContainsFunc(tree, func(node drive.Node) bool { return strings.Contains(node.Name, words) }) {
				t.Errorf("%s: nothing in the tree says %q", link, words)
			}
		}
	}
}
