package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func openOnPhone(t *testing.T, path string) *drive.Page {
	t.Helper()
	p := newPage(t)
	p.Phone(390, 720)
	p.Media(drive.ReducedMotion)
	p.Open(path)
	return p
}

func TestADoubleTapThatClosesADialogDoesNoMore(t *testing.T) {
	t.Parallel()
	for opener, choices := range map[string][]string{
		"#setup":       {"#setup-play", "#swap"},
		"#character-x": {"dialog .card", "dialog .card:last-child"},
	} {
		p := openOnPhone(t, "/")
		for _, choice := range choices {
			p.ClickOn(opener)
			p.TapQuickly(choice, choice)
			p.Settle()
			p.WantCount("dialog, .last, [data-hint]", 0)
			p.WantText("#remark", "")
			p.WantFocus(opener) // Any control that took the second tap would have the focus.
		}
	}
}

func TestADoubleTapOnAHintOrItsReasonShowsIt(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#moves=0.1")
	p.DoubleTap("Hint")
	p.WantCount("[data-hint]", 1)
	p.DoubleTap("Show me why")
	p.WantVisible(".ghost-move.in-line")

	p.Open(lostToAFork)
	p.Click("Review")
	p.WantText("#status", "Move 4: Turning Point")
	p.DoubleTap("Show me why")
	p.WantCount(".ghost-move", 4)
	p.Click("Show me why")
	p.WantCount(".ghost-move", 0)
}

func TestADoubleTapNeverPressesTheButtonThatTakesItsPlace(t *testing.T) {
	t.Parallel()
	t.Run("Review", func(t *testing.T) {
		t.Parallel()
		p := openOnPhone(t, lostToAFork)
		p.DoubleTap("Review")
		p.WantText("#status", "Move 4: Turning Point")
	})
	t.Run("Done", func(t *testing.T) {
		t.Parallel()
		p := openOnPhone(t, lostToAFork)
		p.Click("Review")
		p.DoubleTap("Done")
		p.Settle()
		p.WantBoard("X.O", "OO.", "XXX")
	})
	t.Run("Retry", func(t *testing.T) {
		t.Parallel()
		p := openOnPhone(t, smallMap+"&moves=4.9.14")
		p.DoubleTap("Retry")
		p.Settle()
		p.WantAttr("#flag", "aria-pressed", "false")
	})
}

func TestADoubleTapLeavesADialogOpen(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/")
	for _, opener := range []string{"Settings", "Help", "Classic · Two players", "Pick a character for X"} {
		p.DoubleTap(opener)
		p.Settle()
		p.WantFocus("#dialog-title")
		p.DoubleTap("Close")
		p.Settle()
		p.WantCount("dialog, .last", 0)
	}
}

func TestADoubleTapPlaysOnceThoughTheBoardShifts(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/")
	// As a notice would, the first tap pushes the board down by a row.
	p.Run(`addEventListener("click", ({ target }) => {
		target.closest(".board").style.transform = "translateY(33%)";
	}, { once: true })`)
	p.TapQuickly(drive.Square(4), drive.Square(4))
	p.Settle()
	p.WantBoard("...", ".X.", "...")
}

func TestADoubleTapDismissesOneNotice(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(390, 720)
	p.BeforeLoad(`localStorage["ninesquares:/:settings"] = "{"`)
	p.Open("/#variant=chess")
	p.WantCount(".notice", 2)
	// Notices of one height have their buttons in one place.
	p.Run(`document.querySelectorAll(".notice").forEach((notice) => notice.style.height = "8rem")`)
	p.TapQuickly(".notice button", ".notice button")
	p.Settle()
	p.WantCount(".notice", 1)
}

func TestQuickTapsOnWhatStaysInPlaceAllCount(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#variant=five")
	// At half size the squares' centres are as close as taps on either side of an edge.
	p.Run(`document.querySelector(".board").style.transform = "scale(0.5)"`)
	p.TapQuickly(drive.Square(60), drive.Square(61), drive.Square(62), drive.Square(51))
	p.WantCount(`[data-mark="empty"]`, 117)
	p.DoubleTap("Undo")
	p.WantCount(`[data-mark="empty"]`, 119)

	p = openOnPhone(t, lostToAFork)
	p.Click("Review")
	p.WantText("#status", "Move 4: Turning Point")
	p.DoubleTap("Next")
	p.WantText("#status", "Move 6 of 7")

	p.Click("Settings")
	p.Run(`window.changes = 0; addEventListener("change", () => changes++)`)
	p.TapQuickly(".toggle span", ".toggle span")
	p.WaitFor(`changes === 2`)
}
