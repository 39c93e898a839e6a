package treasure

import "github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"

// A Step is one link in a hint's proof. It follows from the numbers on its Trees, and from Safe and Bombs.
type Step struct {
	// Reason is the rule that it uses. With ProvesBombs, BombsFound means that a tree has just as many
	// squares left as bombs, and BombsShared that the first tree leaves too little room on Shared.
	Reason Reason
	// Trees hold the clues. BombsShared has two, and the second has more bombs than Unshared can hold.
	Trees []Square
	// Safe and Bombs are the squares that it takes from earlier steps.
	Safe, Bombs []Square
	// Shared are, for BombsShared, the undug squares that touch both trees,
	// and Unshared the only other ones that can hold the second tree's bombs.
	Shared, Unshared []Square
	// Proves are the squares that it settles: bombs if ProvesBombs, and otherwise safe.
	Proves      []Square
	ProvesBombs bool
}

// Choice is why a hint picks its square, of those that are safe.
type Choice int

// The choices.
const (
	// MayBeTreasure: the square fits every steps number.
	MayBeTreasure Choice = iota
	// Nearest: none of the others is nearer, on average, to where the treasure could be.
	Nearest
	// Detour is as Nearest, but no safe dig can get nearer the treasure than a tree already is.
	Detour
)

func stepsTo(square int, known *deduce.Knowledge, clues *deduce.Clues) []Step {
	links := known.Steps(clues, square)
	steps := make([]Step, len(links))
	for i := range links {
		link, step := &links[i], &steps[i]
		step.Reason, step.Trees = Reason(link.Rule), append(squaresOf(link.Trees&^link.Crowded), squaresOf(link.Crowded)...)
		step.Safe, step.Bombs = squaresOf(link.Given&known.Safe), squaresOf(link.Given&known.Bombs)
		step.Shared, step.Unshared = squaresOf(link.Shared), squaresOf(link.Unshared)
		step.Proves, step.ProvesBombs = squaresOf(link.Proves), link.Bombs
	}
	return steps
}

func choiceOf(square int, known *deduce.Knowledge, clues *deduce.Clues) Choice {
	switch grid := clues.Grid; {
	case known.Treasure.Has(square):
		return MayBeTreasure
	case grid.Gap(known.Options(clues), known.Treasure) < grid.Gap(clues.Dug, known.Treasure):
		return Nearest
	}
	return Detour
}
