package ultimate

// Points are the result of a game for one side.
type points uint32

const (
	loss points = iota
	draw
	win
)

// An rng is a linear congruential generator, which inlines where math/rand's do not.
type rng uint64

// next returns random bits, of which the high ones are the most random.
func (r *rng) next() uint64 {
	*r = *r*6364136223846793005 + 1442695040888963407
	return uint64(*r)
}

// playout finishes the game with random moves, biased by simple tactics, and
// returns the points of the side that moved last before it began.
func (t *tables) playout(p *position, r *rng) points {
	result := loss // if the side to move wins
	for p.next != 0 {
		me, you := p.mover(), p.opponent()
		if t.winningBoards(me, p.next) != 0 {
			return result
		}
		random := r.next()
		board := t.pick(prefer(p.next, me.threats), random>>48)
		// In order: give away neither the game nor a free move, take the board, block.
		places := prefer(p.free(board), p.open&^t.winningBoards(you, p.open))
		places = prefer(places, t.completes(set(me.marks[board])))
		places = prefer(places, t.completes(set(you.marks[board])))
		t.play(p, cell{board, t.pick(places, random>>32)})
		result = win - result
	}
	return draw
}
