package deduce

// Rule is one step of reasoning.
type Rule int

// The rules.
const (
	// Zero: a tree has no bombs around it.
	Zero Rule = iota
	// Counted: a tree's bombs are all found, or fill what is left around it.
	Counted
	// Overlap: one tree's bombs must lie among the squares that it shares with another.
	Overlap
	// Pinned: only one square is left for the treasure.
	Pinned
)

// A Proof says why a square is safe, or a bomb.
type Proof struct {
	// Rule is the last step, which reads the clues on Trees.
	Rule  Rule
	Trees Set
	// Bombs are the proven ones that the last step counts on.
	Bombs Set
	// Shared holds, for Overlap, the undecided squares that both trees touch, and SharedBombs how many of them are bombs.
	Shared      Set
	SharedBombs int
	// Unshared holds, for Overlap, the other undecided squares of the tree that needs more bombs than those.
	Unshared Set
	// Earlier holds the other trees that the steps before it read.
	Earlier Set

	// safeBefore and bombsBefore are what was known when the last step was taken.
	safeBefore, bombsBefore Set
}

// Explain returns all that follows from c, with its proofs.
func Explain(c *Clues, skill Skill) *Knowledge {
	k := &Knowledge{proofs: new([maxSquares]Proof)}
	k.Learn(c, skill)
	return k
}

// Proof says why a square is known. The knowledge must come from Explain.
func (k *Knowledge) Proof(square int) *Proof { return &k.proofs[square] }

func (k *Knowledge) proofBy(c *Clues, rule Rule, trees Set) Proof {
	var premises Set
	switch rule {
	case Pinned:
		premises = c.fitting & k.Bombs
	case Counted, Overlap:
		for tree := range trees.All {
			premises |= c.Grid.Around(tree) & (k.Safe | k.Bombs)
		}
	}
	proof := Proof{Rule: rule, Trees: trees, Bombs: premises & k.Bombs, safeBefore: k.Safe, bombsBefore: k.Bombs}
	if rule == Overlap {
		nearA, bombsA := k.open(c, trees.First())
		nearB, bombsB := k.open(c, trees.rest().First())
		proof.Shared, proof.SharedBombs = nearA&nearB, min(bombsA, bombsB)
		switch {
		case bombsA > bombsB:
			proof.Unshared = nearA &^ nearB
		case bombsB > bombsA:
			proof.Unshared = nearB &^ nearA
		}
	}
	// A tree whose bombs are all found clears the rest, whatever else is known of them.
	if rule == Counted && proof.Bombs.Count() == int(c.bombs[trees.First()]) {
		premises = proof.Bombs
	}
	for premise := range premises.All {
		proof.Earlier |= (k.proofs[premise].Trees | k.proofs[premise].Earlier) &^ trees
	}
	return proof
}
