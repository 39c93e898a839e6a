package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

func TestAHintTellsItsStepsOneAtATime(t *testing.T) {
	t.Parallel()
	p := open(t, "/treasure/#mode=expert&seed=2")
	p.Press(33)
	p.Press(25)
	p.WantCount(".dug", 3)
	p.Click("Hint")
	p.WantTextContaining("#coach", "1 of 4: The outlined tree has 0 bombs around it.")
	p.Click("Next step")
	p.WantTextContaining("#coach", "The dashed tree has 2 bombs around it. The dot can hide only 1, so the stripes hide at least 1.")
	p.WantTextContaining("#coach .unseen", "b4: dashed.")
	p.WantCount(drive.Square(33)+".dashed, "+drive.Square(25)+".proof, "+drive.Square(42)+".dotted", 3)
	p.WantCount(".striped", 3)
	p.Click("Hint")
	p.WantTextContaining("#coach", "The 1 on the stripes is all it needs. So the star is safe.")
	p.Click("Next step")
	p.WantTextContaining("#coach", "4 of 4: Why the star?")
	p.WantCount(".striped", 0)
	p.Click("Next step")
	p.WantTextContaining("#coach", "1 of 4")
	p.ClickOn(drive.Square(17) + "[data-hint]")
	p.WantCount("#next-step", 0)
}
