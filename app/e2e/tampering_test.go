package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// translator imitates the browser's: it swaps each text node for <font> elements, and does so again as text appears.
// Its language is the same words between « and ».
const translator = `
	window.translate = (swap) => {
		const texts = [], walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) texts.push(walker.currentNode);
		for (const text of texts.filter((text) => text.data.trim() && !text.data.startsWith("«"))) {
			const font = document.createElement("font");
			font.appendChild(document.createElement("font")).textContent = "«" + text.data + "»";
			swap(text, font);
		}
	};`

func TestATranslatedPageSaysWhatAnyOtherDoes(t *testing.T) {
	t.Parallel()
	const words = `document.querySelector("main").textContent.replace(/[«»]/g, "")`
	steps := []func(*drive.Page){
		func(p *drive.Page) { p.Press(0) },
		func(p *drive.Page) { p.Press(3, 1, 4) },
		func(p *drive.Page) { p.ClickOn("#undo") },
		func(p *drive.Page) { p.Press(4, 2) },
		func(p *drive.Page) { p.Type("#name-x", "Ada") },
		func(p *drive.Page) { p.ClickOn("#reset") },
		func(p *drive.Page) { p.Visit(classicMap); p.WaitReady() },
		func(p *drive.Page) { p.Press(0) },
	}
	plain := open(t, "/")
	var want []string
	for _, step := range steps {
		step(plain)
		plain.Settle()
		want = append(want, drive.Eval[string](plain, "JSON.stringify("+words+")"))
	}
	for name, translate := range map[string]string{
		"in one change": `translate((text, font) => text.replaceWith(font))`,
		"in two":        `translate((text, font) => { text.before(font); text.remove(); })`,
		"as plain text": `translate((text, font) => text.replaceWith(font.textContent))`,
		"and back again": `translate((text, font) => text.replaceWith(font));
			await new Promise(requestAnimationFrame);
			document.querySelectorAll(":not(font) > font").forEach((font) => font.replaceWith(font.textContent))`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			p.BeforeLoad(translator)
			p.Open("/")
			for i, step := range steps {
				p.Run(translate)
				p.WantTextContaining("#status", "«")
				step(p)
				p.WaitFor(words + " === " + want[i])
			}
		})
	}
}

func TestAnElementPutBeforeTheGameStaysThere(t *testing.T) {
	t.Parallel()
	p := drive.New(t, rewriting(t, "<body>", `<body><div id="banner">Hosted for free</div>`).URL)
	p.Open("/")
	p.Press(4)
	p.WantBoard("...", ".X.", "...")
	p.WantCount("#app", 1)
	p.WantCount("#banner:first-child + #app", 1)
}

func TestAPageIsItsGameAtAnyAddressThatAHostGivesIt(t *testing.T) {
	t.Parallel()
	p := drive.New(t, rewriting(t, "/index", "/", "/Treasure/", "/treasure/").URL)
	p.Open("/index#moves=4")
	p.WantBoard("...", ".X.", "...")
	for _, path := range []string{"/treasure/index", "/Treasure/"} {
		p.Open(path + "?from=chat")
		p.WantBoard("???", "???", "???")
		p.WaitFor(`location.pathname + location.search === "/treasure/?from=chat"`)
	}
}
