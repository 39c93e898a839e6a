package treasure

// A Guess is a dig that the clues on show did not prove safe.
type Guess struct {
	// Dig counts from 1.
	Dig    int
	Square Square
	// Before is what the player could see, with WasSafe on each square that they could have dug instead.
	Before View
}

// FirstGuess returns the first dig of a Clue Hunt that was a guess. It judges by all that follows from the
// numbers on show and the map's count of bombs, so no sound reasoning from those is called a guess.
func (g Game) FirstGuess() (_ Guess, found bool) {
	if !g.layout.hasClues() {
		return Guess{}, false
	}
	total := g.layout.bombs.Count()
	for i, square := range g.digs {
		before := Game{g.layout, g.digs[:i]}
		clues := before.clues()
		if clues.Safe(int(square), total) {
			continue
		}
		guess := Guess{i + 1, square, before.View()}
		for other := range clues.Reachable.All {
			guess.Before.Tiles[other].WasSafe = clues.Safe(other, total)
		}
		return guess, true
	}
	return Guess{}, false
}
