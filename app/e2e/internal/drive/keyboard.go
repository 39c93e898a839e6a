package drive

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var modifiers = map[string]chromedp.Modifier{
	"Alt": kb.ModifierAlt, "Ctrl": kb.ModifierCtrl, "Meta": kb.ModifierMeta, "Shift": kb.ModifierShift,
}

var namedKeys = map[string]string{
	"ArrowDown": kb.ArrowDown, "ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight, "ArrowUp": kb.ArrowUp,
	"Backspace": kb.Backspace, "Delete": kb.Delete, "End": kb.End, "Enter": kb.Enter, "Escape": kb.Escape,
	"Home": kb.Home, "PageDown": kb.PageDown, "PageUp": kb.PageUp, "Space": " ", "Tab": kb.Tab,
}

// Key presses each chord in turn: "5", "Enter", "ArrowLeft", "Ctrl+Shift+Z".
func (p *Page) Key(chords ...string) {
	p.t.Helper()
	for _, chord := range chords {
		key, held := chord, kb.ModifierNone
		for {
			name, rest, _ := strings.Cut(key, "+")
			modifier, ok := modifiers[name]
			if !ok {
				break
			}
			key, held = rest, held|modifier
		}
		if named, ok := namedKeys[key]; ok {
			key = named
		}
		if utf8.RuneCountInString(key) != 1 {
			p.t.Fatalf("pressing %q: no such key", chord)
		}
		// The page may move the focus as it draws the previous key's result.
		p.Settle()
		p.do("pressing "+chord, stroke(key, held))
	}
}

// stroke presses and releases key. The character travels with the keydown, as
// from a real keyboard, so that preventDefault holds it back.
func stroke(key string, held chromedp.Modifier) chromedp.Action[chromedp.Void] {
	r, _ := utf8.DecodeRuneInString(key)
	events := kb.Encode(r)
	down, up := events[0], events[len(events)-1]
	if typed := events[1]; typed.Type == kb.KeyChar && held&^kb.ModifierShift == 0 {
		down.Text, down.UnmodifiedText = typed.Text, typed.UnmodifiedText
	}
	return chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			event.Modifiers |= int64(held)
			if _, err := cdp.Call(ctx, tab, input.DispatchKeyEvent, *event); err != nil {
				return err
			}
		}
		return nil
	})
}

// Type clicks a field and replaces its text in one edit, as pasting does. The
// field keeps the focus, so its change event waits for Key("Tab") or a click.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.ClickOn(selector)
	p.Run(element(selector) + ".select()")
	if text == "" {
		p.Key("Delete")
		return
	}
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Select chooses the option with this value. The list of a <select> is drawn
// outside the page, so the events are those that the browser would send.
func (p *Page) Select(selector, value string) {
	p.t.Helper()
	p.aim(selector)
	p.until(fmt.Sprintf("choosing %q in %s", value, selector), func() error {
		_, err := evaluate[chromedp.Void](p, fmt.Sprintf(`((list, value) => {
			const offered = [...list.options].filter((o) => !o.disabled).map((o) => o.value);
			if (list.disabled) throw "it is disabled";
			if (!offered.includes(value)) throw "it offers " + offered.join(", ");
			list.focus();
			list.value = value;
			for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
		})(%s, %s)`, element(selector), quote(value)))
		return err
	})
}
