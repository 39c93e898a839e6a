package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

const (
	anyMark  = `[data-mark="x"], [data-mark="o"]`
	largeMap = "/treasure/#mode=large&seed=77"
)

// wantSightOn checks that the ring lies on a square, and in line with the letter and number that its label gives.
func wantSightOn(p *drive.Page, square int) {
	p.WaitFor(`((square, ring) => {
		const [, column, row] = square.ariaLabel.match(/^([a-z])(\d+)/);
		const box = (element) => element.getBoundingClientRect();
		const near = (element, side) => element && Math.abs(box(element)[side] - box(square)[side]) < 1;
		const number = (ruler, n) => document.querySelector(".rulers > :" + ruler + "-child [data-n='" + n + "']");
		return near(ring, "top") && near(ring, "left") && near(number("last", row), "top") && near(number("first", column), "left");
	})(document.querySelector('` + drive.Square(square) + `'), document.querySelector(".sight > div"))`)
}

func TestAFingerSeesItsSquareAndPlaysWhereItLifts(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#variant=ultimate")
	finger := p.Land(40)
	p.WantText(".sight p", "e5")
	p.WantVisible(zone(4) + ".next")
	finger.SlideTo(drive.Square(32))
	p.WantText(".sight p", "f6")
	wantSightOn(p, 32)
	p.WantVisible(zone(2) + ".next")
	p.WantCount(anyMark, 0)
	finger.Lift()
	p.WantAttr(drive.Square(32), "data-mark", "x")
	p.WantCount(".sight, .next", 0)

	finger = p.Slide(7, drive.Square(8))
	wantSightOn(p, 8)
	finger.SlideTo("#undo")
	p.WantCount(".sight, .next", 0)
	finger.Lift()

	// A finger that only stays sends a click as well, which would be refused.
	finger = p.Land(16)
	wantSightOn(p, 16)
	finger.Lift()
	p.WantAttr(drive.Square(16), "data-mark", "o")
	p.Settle()
	p.WantCount(".nudge-0, .nudge-1", 0)
	p.Tap(40)
	p.WantAttr(drive.Square(40), "data-mark", "x")
	p.WantCount(anyMark, 3)
}

func TestAPinchOnALargeBoardZoomsAndPlaysNothing(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#variant=five")
	finger := p.Land(59)
	wantSightOn(p, 59)
	finger.Spread()
	finger.Lift()
	p.WaitFor(`visualViewport.scale > 1`)
	p.WantCount(".sight, "+anyMark, 0)
}

func TestOnALargeMapASlideDigsAndAStillFingerFlags(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, largeMap)
	p.LongPress(11)
	p.WantVisible(drive.Square(11) + ".flagged")
	p.LongPress(11)
	p.WantCount(".flagged, .sight", 0)
	p.WantAttr(drive.Square(11), "data-mark", "hidden")
	finger := p.Slide(13, drive.Square(11))
	wantSightOn(p, 11)
	finger.Lift()
	p.WantAttr(drive.Square(11), "data-mark", "tree")
}

func TestASettingAsksAFingerForASecondTap(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/#variant=ultimate")
	p.Click("Settings")
	p.Click("Tap twice to play on large boards")
	p.Click("Close")
	p.Tap(40, 32)
	wantSightOn(p, 32)
	p.WantText(".sight p", "Tap again to play")
	p.WantVisible(zone(2) + ".next")
	p.WantCount(anyMark, 0)
	p.Tap(32)
	p.WantAttr(drive.Square(32), "data-mark", "x")
	p.WantCount(".sight, .next", 0)
	p.Press(16) // A mouse is exact enough.
	p.WantCount(anyMark, 2)
	p.WantCount(drive.Square(30)+".playable", 1) // The mark comes a frame ahead of the rest.
	for _, button := range []string{"Undo", "Reset", "Reset"} {
		p.TapQuickly(".playable")
		p.WantCount(".sight", 1)
		p.Click(button)
		p.WantCount(".sight", 0)
	}

	p.Open(largeMap)
	p.Tap(11)
	wantSightOn(p, 11)
	p.WantAttr(drive.Square(11), "data-mark", "hidden")
	p.Tap(11)
	p.WantAttr(drive.Square(11), "data-mark", "tree")

	p.Open("/#variant=classic")
	p.Tap(4)
	p.WantBoard("...", ".X.", "...")
}
