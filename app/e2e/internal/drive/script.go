package drive

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Eval returns the value of a JavaScript expression, awaiting a promise.
func Eval[T any](p *Page, js string) T {
	p.t.Helper()
	value, err := evaluate[T](p, js)
	p.check("evaluating "+js, err)
	return value
}

// Run runs JavaScript statements, which may use await.
func (p *Page) Run(js string) {
	p.t.Helper()
	Eval[chromedp.Void](p, "(async () => {"+js+"\n})()")
}

// WaitFor waits until a JavaScript expression, which may use await, is truthy.
func (p *Page) WaitFor(js string) {
	p.t.Helper()
	p.until("waiting for "+js, func() error {
		ok, err := evaluate[bool](p, "(async () => Boolean("+js+"\n))()")
		if err == nil && !ok {
			return errors.New("it is still false")
		}
		return err
	})
}

// Settle lets the page draw whatever it has been asked to. A test calls it
// before it checks that something did not happen.
func (p *Page) Settle() {
	p.t.Helper()
	p.Run(`await new Promise((done) => setTimeout(done));
		for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)`)
}

// BeforeLoad runs js in every later document of this tab, ahead of its scripts.
func (p *Page) BeforeLoad(js string) {
	p.t.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: js})
}

func evaluate[T any](p *Page, js string) (T, error) {
	return run(p, chromedp.Evaluate[T](js, chromedp.EvalAwaitPromise))
}

// element returns JavaScript for the first match of selector. Where there is
// none, it throws and says so.
func element(selector string) string {
	return fmt.Sprintf(`(document.querySelector(%s) ?? (() => { throw "nothing matches" })())`, quote(selector))
}

// quote returns s as a JavaScript string.
func quote(s string) string {
	literal, _ := json.Marshal(s) // A string always encodes.
	return string(literal)
}
