package board

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

const (
	// largeSize is the least board whose squares, on a phone, are smaller than a fingertip.
	largeSize = 7
	// tapTime is how long a finger stays down before it counts as aiming. A redraw within a tap would hold up its mark.
	tapTime = 180 * time.Millisecond
)

func (b *Board) large() bool { return b.Size >= largeSize }

// slides reports whether a finger plays the square that it lifts from.
func (b *Board) slides() bool { return b.large() && !b.SecondTap }

// follow lets a finger that has landed on a square aim, if it stays or slides. A plain tap is left to its click.
func (b *Board) follow(landed app.Event, index int) {
	browser.OnSlide(landed, func(index int, found bool) {
		b.touch.slid = true
		b.follows(Pointed{index, found})
	})
	browser.OnHold(tapTime, func() {
		if !b.touch.slid {
			b.follows(Pointed{index, true})
			b.flagAfter(longPress-tapTime, index)
		}
	})
}

func (b *Board) follows(at Pointed) {
	if b.touch.over || b.touch.aiming && at == b.aim {
		return
	}
	if !b.touch.aiming {
		b.touch.aiming = true
		browser.OnLift(b.lift)
	}
	b.ctx.Dispatch(func(app.Context) { b.aimAt(at) })
}

func (b *Board) lift(cancelled bool) {
	b.touch.over = true
	b.ctx.Dispatch(func(app.Context) {
		at := b.aim
		if b.aimAt(Pointed{}); at.On && !cancelled {
			b.press(at.Index)
		}
	})
}

// needsSecondTap reports whether a click only chooses its square.
func (b *Board) needsSecondTap(click app.Event, index int) bool {
	return b.SecondTap && b.large() && b.byFinger && browser.ByPointer(click) &&
		!b.Waiting && !b.Cells[index].Closed && b.aim != Pointed{index, true}
}

func (b *Board) aimAt(at Pointed) {
	if at == b.aim {
		return
	}
	b.aim, b.aimSize, b.aimMoment = at, b.Size, b.Moment
	if at.On {
		browser.SetStyle(".overlay", "--row", at.Index/b.Size)
		browser.SetStyle(".overlay", "--column", at.Index%b.Size)
		browser.SetStyle(".overlay", "--size", b.Size)
	}
	if b.OnPoint != nil {
		b.OnPoint(at)
	}
}

// dropStaleAim forgets a square that the game has changed under.
func (b *Board) dropStaleAim() {
	gone := b.aimSize != b.Size || b.aim.Index >= len(b.Cells)
	if gone || !b.touch.aiming && (!b.SecondTap || b.aimMoment != b.Moment || b.Cells[b.aim.Index].Closed) {
		b.aim = Pointed{}
	}
}

// sight picks out the row and column of the square aimed at, and names it above the finger.
func (b *Board) sight() app.UI {
	if !b.aim.On {
		return nil
	}
	text, open := Coordinates(b.aim.Index, b.Size), !b.Waiting && !b.Cells[b.aim.Index].Closed
	if b.SecondTap {
		text = words.Say("board.tapAgain")
	}
	var ghost app.UI
	if open && b.Ghost != "" {
		ghost = ui.Art(b.Ghost)
	}
	return app.Div().Class("sight", ui.When(!open, "closed")).Body(app.Div().Body(ghost), app.P().Text(text))
}

// rulers names the columns and the rows of a large board, as its coordinates do.
func (b *Board) rulers() app.UI {
	if !b.large() {
		return nil
	}
	var columns, rows string
	for n := range b.Size {
		columns += `<i data-n="` + columnLetter(n) + `"></i>`
		rows += `<i data-n="` + strconv.Itoa(b.Size-n) + `"></i>`
	}
	return app.Raw(`<div class="rulers"><div>` + columns + `</div><div>` + rows + `</div></div>`)
}
