package ultimate

import "math/rand/v2"

// greedyMove returns which of the moves Easy plays. Like a newcomer it looks only
// at the boards in front of it, and never at where a move sends the opponent:
// it takes what it can, and half the time it notices a line to block.
func (t *tables) greedyMove(p *position, moves []node, random *rand.Rand) int {
	blocks := random.IntN(2) == 0
	priority := func(c cell) int {
		switch {
		case t.completes(set(p.mover().marks[c.board])).has(c.place):
			if t.completes(p.mover().won).has(c.board) {
				return 3
			}
			return 2
		case blocks && t.completes(set(p.opponent().marks[c.board])).has(c.place):
			return 1
		}
		return 0
	}
	best := 0
	for i := range moves {
		if priority(moves[i].cell) > priority(moves[best].cell) {
			best = i
		}
	}
	return best
}
