package e2e

import (
	"fmt"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

const markedSquare = `[data-cell]:not([data-mark="empty"], [data-mark="hidden"])`

// onFirstMark runs a script as soon as a square changes, before the browser can paint it.
func onFirstMark(p *drive.Page, script string) {
	p.Run(`new MutationObserver((_, observer) => { observer.disconnect(); ` + script + ` })
		.observe(document.querySelector(".grid"), {subtree: true, attributeFilter: ["data-mark"]})`)
}

func TestAMarkThatWasDrawnSurvivesAReloadInThatInstant(t *testing.T) {
	t.Parallel()
	for path, square := range map[string]int{"/": 4, "/#variant=ultimate": 40, smallMap: 4} {
		p := openOnPhone(t, path)
		marked := fmt.Sprintf("document.querySelectorAll(%q).length", markedSquare)
		before := drive.Eval[int](p, marked)
		onFirstMark(p, "location.reload()")
		p.Reloads(func() { p.Tap(square) })
		if after := drive.Eval[int](p, marked); after != before+1 {
			t.Errorf("%s has %d marks after the reload, and had %d before the tap", path, after, before)
		}
	}
}

func TestInputBetweenAPressesTwoFramesComesAfterIt(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/")
	onFirstMark(p, `document.querySelector('[data-cell="0"]').click()`)
	p.Tap(4)
	p.WantBoard("O..", ".X.", "...")
	onFirstMark(p, `document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "u", bubbles: true}))`)
	p.Tap(8)
	p.WantEnabled("Redo")
	p.WantBoard("O..", ".X.", "...")
}

// The event is made by hand, since history.back takes its time, and the second frame could come first.
func TestAMarkThatWasDrawnStaysInItsGameIfTheAddressChangesInThatInstant(t *testing.T) {
	t.Parallel()
	for name, trip := range map[string]struct {
		from, to             string
		squares, marksOnBack int
	}{
		"to Treasure Hunt": {"/", "/treasure/", 9, 1},
		"to Tic-tac-toe":   {"/treasure/#seed=1", "/", 9, 1},
		"to a link":        {"/", "/#variant=five", 121, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openOnPhone(t, trip.from)
			onFirstMark(p, fmt.Sprintf(`history.pushState(null, "", %q); dispatchEvent(new PopStateEvent("popstate")); window.left = true`, trip.to))
			p.Tap(4)
			p.WaitFor("window.left")
			p.Settle()
			p.WantCount("[data-cell]", trip.squares)
			p.WantCount(markedSquare, 0)
			p.Back()
			p.WantCount(markedSquare, trip.marksOnBack)
		})
	}
}

// A browser sends no click if the element that the mouse went down on has left the page.
func TestAClickOutlastsARedrawOfWhatItIsOn(t *testing.T) {
	t.Parallel()
	t.Run("a square that gets its star", func(t *testing.T) {
		t.Parallel()
		p := openGuidedMap(t)
		p.ClickSlowly(drive.Square(4), func() {
			p.Run(`document.querySelector('[data-cell="1"]').click()`)
			p.WantAttr(drive.Square(4), "data-hint", "true")
		})
		p.WantTextContaining("#setup", "3 of 7")
	})
	t.Run("the invitation, as the relay answers", func(t *testing.T) {
		t.Parallel()
		p := drive.New(t, homeNetwork(t))
		p.BeforeLoad(shareSheet + `
			const released = new Promise((resolve) => { window.release = resolve; }), send = WebSocket.prototype.send;
			WebSocket.prototype.send = function (message) { released.then(() => send.call(this, message)); };`)
		p.Open("/")
		p.Click("Invite a friend")
		p.Click("Play live")
		p.ClickSlowly("#send", func() {
			p.WantCount("#qr-code", 0)
			p.Run("release()")
			p.WantVisible("#qr-code svg")
		})
		p.WantFocus("#send")
		p.WaitFor("window.sent")
	})
}

// While anything moves, the browser keeps a touch waiting for its next frame.
func TestThePageComesToRestWhileTheComputerThinks(t *testing.T) {
	t.Parallel()
	for _, variant := range []string{"classic", "ultimate", "five"} {
		p := openWithHeldWorker(t, "/#vs=expert&variant="+variant)
		p.Press(4)
		p.WantCount(".thinking", 1)
		p.WaitFor(`document.getAnimations().every((animation) => animation.playState !== "running")`)
		p.WantCount(".thinking", 1)
	}
}
