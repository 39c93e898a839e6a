package e2e

import "testing"

// redrawBeforeInput is a busy machine at its worst: each time a field's text
// changes, a redraw falls due and runs before Go hears of the change. Any call
// into Go runs the redraw that is due.
const redrawBeforeInput = `
	document.addEventListener("input", () => {
		ninesquares.onchange();
		for (const due = performance.now() + 30; performance.now() < due; );
		ninesquares.onchange();
	}, true);`

func TestARedrawNeverWipesWhatWasJustTyped(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.BeforeLoad(redrawBeforeInput)
	p.stallAt("/")
	p.Type("#name-x", "Aa")
	p.Key("ArrowLeft")
	p.finish()
	p.WantText("#status", "Aa's Turn")
	p.Key("n", "n")
	p.WantText("#status", "Anna's Turn")
	p.WantValue("#name-x", "Anna")
}

func TestEarlyNamesSurviveSwapSides(t *testing.T) {
	t.Parallel()
	swap := func(p stalledPage) { p.Click("Swap sides") }
	ada := func(p stalledPage) { p.Type("#name-x", "Ada") }
	ben := func(p stalledPage) { p.Type("#name-o", "Ben") }
	for name, c := range map[string]struct {
		steps []func(stalledPage)
		x, o  string
	}{
		"before": {[]func(stalledPage){swap, ada, ben}, "Ada", "Ben"},
		// The page cannot show the swap yet, so Ben was typed beside Ada.
		"between": {[]func(stalledPage){ada, swap, ben}, "Ada", "Ben"},
		"after":   {[]func(stalledPage){ada, ben, swap}, "Ben", "Ada"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newStalledPage(t)
			p.stallAt("/")
			for _, step := range c.steps {
				step(p)
			}
			p.finish()
			p.WantText("#status", c.x+"'s Turn")
			p.WantValue("#name-x", c.x)
			p.WantValue("#name-o", c.o)
		})
	}
}
