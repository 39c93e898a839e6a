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

func TestAnEarlyNameSurvivesAnEarlyChoiceOfTheComputer(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.stallAt("/")
	p.Type("#name-x", "Ada")
	p.Click("Play the computer")
	p.finish()
	p.WantValue("#name-o", "Computer")
	p.WantValue("#name-x", "Ada")
}
