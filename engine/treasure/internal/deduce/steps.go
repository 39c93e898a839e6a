package deduce

// A Step is one link in a proof. It rests only on the numbers of its trees, and on Given.
type Step struct {
	Rule Rule
	// Trees are the clues that it reads. For Overlap, Crowded is the one among them whose
	// bombs don't fit on its Unshared squares, so that some must lie on the Shared ones.
	Trees, Crowded   Set
	Shared, Unshared Set
	// Given holds the undug squares that it takes from earlier steps.
	Given Set
	// Proves holds the squares that it settles: all bombs, or all safe. Those that the proof needs are among them.
	Proves Set
	Bombs  bool
}

// Steps returns the proof of a known square, with each step after those that it rests on.
// The knowledge must come from Explain.
func (k *Knowledge) Steps(c *Clues, square int) []Step { return k.appendSteps(nil, c, square) }

func (k *Knowledge) appendSteps(steps []Step, c *Clues, square int) []Step {
	step := k.lastStep(c, square)
	for i := range steps {
		if s := &steps[i]; s.Rule == step.Rule && s.Trees == step.Trees && s.Crowded == step.Crowded && s.Given == step.Given && s.Bombs == step.Bombs {
			s.Proves |= step.Proves
			return steps
		}
	}
	for given := step.Given; given != 0; given = given.rest() {
		steps = k.appendSteps(steps, c, given.First())
	}
	return append(steps, step)
}

// lastStep takes as little as it can from earlier steps, which keeps a proof short.
func (k *Knowledge) lastStep(c *Clues, square int) Step {
	proof := k.Proof(square)
	step := Step{Rule: proof.Rule, Trees: proof.Trees, Proves: Only(square), Bombs: k.Bombs.Has(square)}
	switch around := c.Grid.Around(proof.Trees.First()) &^ c.Dug; {
	case proof.Rule == Pinned:
		step.Trees, step.Given = c.pinning(square), proof.Bombs
	case proof.Rule == Overlap:
		other := c.Grid.Around(proof.Trees.rest().First()) &^ c.Dug
		step.Crowded = Only(proof.Trees.First())
		if around.Has(square) != step.Bombs {
			step.Crowded, around, other = proof.Trees.rest(), other, around
		}
		step.Shared, step.Unshared = around&other, around&^other&^proof.safeBefore
		step.Given = around&^other&proof.safeBefore | other&^around&proof.bombsBefore
	case step.Bombs:
		step.Given, step.Proves = around&proof.safeBefore, around&^proof.safeBefore
	default:
		step.Given = around & proof.bombsBefore
	}
	return step
}

// pinning returns a few trees whose steps say as much about the treasure as all of them do.
func (c *Clues) pinning(treasure int) (trees Set) {
	for fitting := c.Grid.Squares; fitting != c.fitting; {
		best, left := 0, fitting
		for rest := c.Dug; rest != 0; rest = rest.rest() {
			tree := rest.First()
			if fits := fitting & c.Grid.Ring(tree, c.Grid.Steps(tree, treasure)); fits.Count() < left.Count() {
				best, left = tree, fits
			}
		}
		trees, fitting = trees|Only(best), left
	}
	return trees
}
