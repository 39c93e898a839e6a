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
	p.WantTextContaining("#coach", "1 of 4: This 0 has no bombs around it.")
	p.Click("Next step")
	p.WantTextContaining("#coach", "At most 1 of this 2's bombs can be here, so at least 1 must be there.")
	p.WantTextContaining("#coach .unseen", "b4")
	for light, squares := range map[string]int{"a": 1, "b": 3, "c": 1} {
		p.WantCount("#coach .light-"+light, 1)
		p.WantCount(".square.light-"+light, squares)
	}
	p.WantCount(drive.Square(33)+".light-a, "+drive.Square(42)+".light-c", 2)
	p.Click("Hint")
	p.WantTextContaining("#coach", "With 1 there, this 1 has all its bombs. So the star is safe.")
	p.Click("Next step")
	p.WantTextContaining("#coach", "4 of 4: Why the star?")
	p.Click("Next step")
	p.WantTextContaining("#coach", "1 of 4")
	p.ClickOn(drive.Square(17) + "[data-hint]")
	p.WantCount("#next-step", 0)
}
