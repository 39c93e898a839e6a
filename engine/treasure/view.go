package treasure

import "slices"

// A View is what the player can see. It holds nothing that is still hidden.
type View struct {
	// Size is the number of squares along a side.
	Size  int
	Tiles []Tile
	// Guesses is the allowance at the start, of which GuessesLeft remain.
	Guesses, GuessesLeft int
	Outcome              Outcome
}

// A Tile is one square of a View.
type Tile struct {
	// Content is Hidden until the square is dug or the hunt ends.
	Content Content
	Dug     bool
	// Diggable reports whether the square may be dug next.
	Diggable bool
}

// View returns what the player can see.
func (g Game) View() View {
	v := View{
		Size:        g.layout.size,
		Tiles:       make([]Tile, g.layout.size*g.layout.size),
		Guesses:     g.layout.guesses,
		GuessesLeft: g.GuessesLeft(),
		Outcome:     g.Outcome(),
	}
	for square := range Square(len(v.Tiles)) {
		tile := &v.Tiles[square]
		tile.Dug = slices.Contains(g.digs, square)
		tile.Diggable = !tile.Dug && v.Outcome == Playing
		if tile.Dug || v.Outcome != Playing {
			tile.Content = g.layout.at(square)
		}
	}
	return v
}
