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
	// Bombs are, for Pinned, the proven ones that would otherwise fit as the treasure.
	Bombs Set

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
	proof := Proof{Rule: rule, Trees: trees, safeBefore: k.Safe, bombsBefore: k.Bombs}
	if rule == Pinned {
		proof.Bombs = c.fitting & k.Bombs
	}
	return proof
}
