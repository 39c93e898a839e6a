package drive

import (
	"fmt"
	"strings"
)

// marksJS lists data-mark by square: on Ultimate, that is not document order.
const marksJS = `[...document.querySelectorAll("button[data-cell]")]
	.sort((a, b) => a.dataset.cell - b.dataset.cell).map((square) => square.dataset.mark)`

// pictureJS draws the marks as WantBoard reads them.
const pictureJS = marksJS + `.map((mark) =>
	({ empty: ".", x: "X", o: "O", hidden: "?", tree: "T", treasure: "$", bomb: "B" })[mark] ?? "<" + mark + ">").join("")`

// Marks returns the data-mark of every square, as it is now.
func (p *Page) Marks() []string {
	p.t.Helper()
	return Eval[[]string](p, marksJS)
}

// Text returns the text of the first match of selector, as it is now, with each
// run of white space as one space.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, textOf(selector))
}

// WantBoard waits for the board to match a picture of its rows, drawn with
// . X O for Tic-tac-toe, and ? T $ B for hidden, tree, treasure and bomb.
func (p *Page) WantBoard(rows ...string) {
	p.t.Helper()
	want(p, "the board", pictureJS, strings.Join(rows, ""))
}

// WantText waits for [Page.Text] to be exactly text.
func (p *Page) WantText(selector, text string) {
	p.t.Helper()
	want(p, "the text of "+selector, textOf(selector), text)
}

// WantTextContaining waits for [Page.Text] to contain part.
func (p *Page) WantTextContaining(selector, part string) {
	p.t.Helper()
	p.until("the text of "+selector, func() error {
		got, err := evaluate[string](p, textOf(selector))
		if err == nil && !strings.Contains(got, part) {
			return fmt.Errorf("got %q, want it to contain %q", got, part)
		}
		return err
	})
}

// WantAttr waits for the first match of selector to have this attribute value.
// To check that an attribute is absent, count its matches.
func (p *Page) WantAttr(selector, name, value string) {
	p.t.Helper()
	want(p, name+" of "+selector, element(selector)+".getAttribute("+quote(name)+`) ?? "<absent>"`, value)
}

// WantValue waits for a field to hold value.
func (p *Page) WantValue(selector, value string) {
	p.t.Helper()
	want(p, "the value of "+selector, element(selector)+".value", value)
}

// WantCount waits for selector to have n matches, visible or not.
func (p *Page) WantCount(selector string, n int) {
	p.t.Helper()
	want(p, "matches of "+selector, "document.querySelectorAll("+quote(selector)+").length", n)
}

// WantVisible waits for some match of selector to be on show.
func (p *Page) WantVisible(selector string) {
	p.t.Helper()
	want(p, "whether "+selector+" shows", shows(selector), true)
}

// WantHidden waits for no match of selector to be on show.
func (p *Page) WantHidden(selector string) {
	p.t.Helper()
	want(p, "whether "+selector+" shows", shows(selector), false)
}

// WantFocus waits for the focus to be on a match of selector.
func (p *Page) WantFocus(selector string) {
	p.t.Helper()
	want(p, "the focus", fmt.Sprintf(
		`document.activeElement.matches(%[1]s) ? %[1]s : document.activeElement.cloneNode().outerHTML`, quote(selector),
	), selector)
}

// WantEnabled waits for the control with this accessible name to be enabled.
func (p *Page) WantEnabled(name string) {
	p.t.Helper()
	p.wantDisabled(name, false)
}

// WantDisabled waits for the control with this accessible name to be disabled.
func (p *Page) WantDisabled(name string) {
	p.t.Helper()
	p.wantDisabled(name, true)
}

func (p *Page) wantDisabled(name string, disabled bool) {
	p.t.Helper()
	p.until(fmt.Sprintf("whether %q is disabled", name), func() error {
		control, err := p.control(name)
		if err != nil {
			return err
		}
		return compare(control.Disabled(), disabled)
	})
}

func want[T comparable](p *Page, what, js string, value T) {
	p.t.Helper()
	p.until(what, func() error {
		got, err := evaluate[T](p, js)
		if err != nil {
			return err
		}
		return compare(got, value)
	})
}

func compare[T comparable](got, want T) error {
	if got != want {
		return fmt.Errorf("got %#v, want %#v", got, want)
	}
	return nil
}

func textOf(selector string) string {
	return element(selector) + `.textContent.replace(/\s+/g, " ").trim()`
}

func shows(selector string) string {
	return "[...document.querySelectorAll(" + quote(selector) + `)]
		.some((e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true }))`
}
