//go:build browsers

package browsers

import "fmt"

// WebDriver's codes for keys that type nothing.
const (
	enter      = "\ue007"
	escape     = "\ue00c"
	arrowRight = "\ue014"
	arrowDown  = "\ue015"
)

// WebDriver's numbers for the mouse buttons.
const (
	leftButton  = 0
	rightButton = 2
)

// aimJS gives the centre of an element, and throws if a person could not hit it just now.
const aimJS = `((target) => {
	if (!target) throw new Error("it is not there");
	if (target.disabled) throw new Error("it is disabled");
	if (target.closest("dialog")?.getAnimations().length) throw new Error("its dialog is still opening");
	target.scrollIntoView({block: "nearest", behavior: "instant"});
	const box = target.getBoundingClientRect();
	const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	if (!target.contains(document.elementFromPoint(x, y))) throw new Error("it is covered");
	return x + " " + y;
})`

// namedJS finds the control on show that has a name, within the open dialog if any.
const namedJS = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a, label")]
	.find((control) => control.checkVisibility() && (control.ariaLabel ?? control.textContent).trim() === %q)`

func square(n int) string { return fmt.Sprintf(`[data-cell="%d"]`, n) }

func (p page) press(squares ...int) {
	p.t.Helper()
	for _, n := range squares {
		p.clickOn(square(n))
	}
}

func (p page) click(name string) {
	p.t.Helper()
	p.point(fmt.Sprintf(namedJS, name), leftButton)
}

func (p page) clickOn(selector string) {
	p.t.Helper()
	p.point(element(selector), leftButton)
}

// point moves the mouse to the element that js gives, and clicks a button.
func (p page) point(js string, button int) {
	p.t.Helper()
	var x, y int
	until(p.t, "a clear aim at "+js, func() error {
		centre, err := p.evaluate(aimJS + "(" + js + ")")
		if err == nil {
			_, err = fmt.Sscan(centre, &x, &y)
		}
		return err
	})
	p.act("pointer",
		object{"type": "pointerMove", "x": x, "y": y},
		object{"type": "pointerDown", "button": button},
		object{"type": "pointerUp", "button": button},
	)
}

// keys presses and releases the key of each character in turn.
func (p page) keys(characters string) {
	p.t.Helper()
	for _, key := range characters {
		p.act("key", object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
}

func (p page) act(device string, actions ...object) {
	p.t.Helper()
	p.do(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}
