package board

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

const keypadSize = 3

var keypad = []string{"numpad7", "numpad8", "numpad9", "numpad4", "numpad5", "numpad6", "numpad1", "numpad2", "numpad3"}

// Keys lists the board's keys, for Help.
func Keys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: words.Say("keys.arrows"), Does: words.Say("keys.arrows.does")},
		{Keys: words.Say("keys.enter"), Does: words.Say("keys.enter.does")},
		{Keys: words.Say("keys.keypad"), Does: words.Say("keys.keypad.does")},
	}
}

// keypadSquare returns the square that a key of the numeric keypad stands for, if this board has one.
func (b *Board) keypadSquare(chord string) (index int, found bool) {
	index = slices.Index(keypad, chord)
	return index, index >= 0 && b.Size == keypadSize
}

func (b *Board) keypad(chord string) bool {
	index, found := b.keypadSquare(chord)
	if found {
		b.focus(index)
		b.press(index)
	}
	return found
}

func (b *Board) keyDown(_ app.Context, event app.Event) {
	if index, found := browser.CellOf(event); found {
		b.stop, b.byFinger = index, false
		b.aimAt(Pointed{})
	}
	key := browser.KeyOf(event)
	_, onKeypad := b.keypadSquare(key.Chord())
	next, moves := step(b.stop, b.Size, key)
	switch {
	case onKeypad:
	case key.Chord() == "f" && b.OnFlag != nil:
		if !key.Repeat {
			b.OnFlag(b.stop)
		}
	case key.Chord() == "n" && b.OnNote != nil:
		if !key.Repeat {
			b.OnNote(b.stop)
		}
	case moves:
		event.PreventDefault()
		b.focus(next)
	}
}

func (b *Board) focus(index int) {
	b.stop = index
	browser.Focus(`[data-cell="` + strconv.Itoa(index) + `"]`)
}

// step returns the square to which a key moves the focus, as in any grid: the
// arrows stop at the edges, Home and End go along the row, and with Ctrl to a corner.
func step(from, size int, key browser.Key) (to int, moves bool) {
	row, column, last := from/size, from%size, size-1
	switch {
	case key.Alt:
		return from, false
	case key.Name == "Home" && key.Command:
		row, column = 0, 0
	case key.Name == "End" && key.Command:
		row, column = last, last
	case key.Command:
		return from, false
	case key.Name == "Home":
		column = 0
	case key.Name == "End":
		column = last
	case key.Name == "ArrowLeft":
		column = max(column-1, 0)
	case key.Name == "ArrowRight":
		column = min(column+1, last)
	case key.Name == "ArrowUp":
		row = max(row-1, 0)
	case key.Name == "ArrowDown":
		row = min(row+1, last)
	default:
		return from, false
	}
	return row*size + column, true
}
