package deduce

// Skill is a kind of reasoning. Each includes those before it.
type Skill int

// The skills.
const (
	// Zeros knows only that a tree with no bombs around it has safe neighbours.
	Zeros Skill = iota
	// OneClue also counts a tree's bombs against its undug neighbours.
	OneClue
	// TwoClues also compares trees whose neighbours overlap.
	TwoClues
)

// Knowledge is what has been proven from some clues.
type Knowledge struct {
	Safe, Bombs Set
	// Treasure holds the squares that could still be the treasure.
	Treasure Set

	// proofs is nil unless someone will ask why.
	proofs *[maxSquares]Proof
}

// Learn adds all that follows from c. What k held must follow from c too.
// It tries the simplest rules first, which keeps the proofs short.
func (k *Knowledge) Learn(c *Clues, skill Skill) {
	k.Safe |= c.Dug
	for trees := k.unsettled(c); trees != 0; trees = trees.rest() {
		if tree := trees.First(); c.bombs[tree] == 0 {
			k.prove(c, Zero, Only(tree), c.Grid.Around(tree)&^k.Safe, 0)
		}
	}
	for learned := true; learned; {
		learned = k.pinTreasure(c) || skill >= OneClue && k.countEach(c) || skill >= TwoClues && k.comparePairs(c)
	}
}

// Options returns the reachable squares that are proven safe.
func (k *Knowledge) Options(c *Clues) Set { return c.Reachable & k.Safe }

func (k *Knowledge) pinTreasure(c *Clues) bool {
	k.Treasure = c.fitting &^ k.Bombs
	return k.Treasure.rest() == 0 && k.prove(c, Pinned, c.Dug, k.Treasure&^k.Safe, 0)
}

// open returns a tree's neighbours that are not yet known, and how many bombs are among them.
func (k *Knowledge) open(c *Clues, tree int) (unknown Set, bombs int) {
	around := c.Grid.Around(tree)
	return around &^ k.Safe &^ k.Bombs, int(c.bombs[tree]) - (around & k.Bombs).Count()
}

// unsettled returns the trees that still have an unknown neighbour.
func (k *Knowledge) unsettled(c *Clues) Set {
	return c.Grid.Near(c.Grid.Squares&^k.Safe&^k.Bombs) & c.Dug
}

func (k *Knowledge) countEach(c *Clues) (learned bool) {
	for trees := k.unsettled(c); trees != 0; trees = trees.rest() {
		switch unknown, bombs := k.open(c, trees.First()); {
		case unknown == 0:
		case bombs == 0:
			learned = k.prove(c, Counted, Only(trees.First()), unknown, 0)
		case bombs == unknown.Count():
			learned = k.prove(c, Counted, Only(trees.First()), 0, unknown)
		}
	}
	return learned
}

// comparePairs looks for a tree a that needs every square of its own, and all
// of b's bombs too. Then b's other squares are safe.
func (k *Knowledge) comparePairs(c *Clues) bool {
	trees := k.unsettled(c)
	for as := trees; as != 0; as = as.rest() {
		nearA, bombsA := k.open(c, as.First())
		for bs := trees &^ Only(as.First()); bs != 0; bs = bs.rest() {
			nearB, bombsB := k.open(c, bs.First())
			if nearA&nearB != 0 && bombsA-bombsB == (nearA&^nearB).Count() &&
				k.prove(c, Overlap, Only(as.First())|Only(bs.First()), nearB&^nearA, nearA&^nearB) {
				return true
			}
		}
	}
	return false
}

// prove records new safe squares and bombs, and reports whether there were any.
func (k *Knowledge) prove(c *Clues, rule Rule, trees, safe, bombs Set) bool {
	if k.proofs != nil && safe|bombs != 0 {
		proof := k.proofBy(c, rule, trees)
		for square := range (safe | bombs).All {
			k.proofs[square] = proof
		}
	}
	k.Safe |= safe
	k.Bombs |= bombs
	return safe|bombs != 0
}

// wasted reports whether digging a safe square would be a plain waste: both its
// numbers are known already, and it brings no new square within reach.
func (k *Knowledge) wasted(c *Clues, square int) bool {
	steps := c.Grid.Steps(square, k.Treasure.First())
	return steps > 0 && k.Treasure&^c.Grid.Ring(square, steps) == 0 &&
		c.Grid.Around(square)&^k.Safe&^k.Bombs == 0 &&
		c.Grid.Ring(square, 1)&^c.Dug&^c.Reachable&^k.Bombs == 0
}

// Useful returns the safe and reachable squares that are not wasted.
func (k *Knowledge) Useful(c *Clues) Set {
	options := k.Options(c)
	for rest := options; rest != 0; rest = rest.rest() {
		if k.wasted(c, rest.First()) {
			options &^= Only(rest.First())
		}
	}
	return options
}

// Best returns the dig that sets par: of the useful squares, one that
// could be the treasure, and otherwise the nearest on average to those that could.
func (k *Knowledge) Best(c *Clues) (square int, found bool) {
	options := k.Useful(c)
	if options&k.Treasure != 0 {
		options &= k.Treasure
	}
	least := 0
	for ; options != 0; options = options.rest() {
		total := 0
		for targets := k.Treasure; targets != 0; targets = targets.rest() {
			total += c.Grid.Steps(options.First(), targets.First())
		}
		if !found || total < least {
			square, least, found = options.First(), total, true
		}
	}
	return square, found
}
