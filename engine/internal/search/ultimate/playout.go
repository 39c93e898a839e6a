package ultimate

// Points are the result of a game for one side.
type points uint32

const (
	loss points = iota
	draw
	win
)

// dice are a linear congruential generator, which inlines where math/rand's do not.
type dice uint64

// roll returns random bits, the higher the better.
func (d *dice) roll() uint64 {
	*d = *d*6364136223846793005 + 1442695040888963407
	return uint64(*d)
}

// playout finishes the game as two hasty but sensible players would, and
// returns the points of the side that moved last before it began.
func (t *tables) playout(p *position, d *dice) points {
	result := loss // if the side to move wins
	for p.next != 0 {
		me, you := p.mover(), p.waiter()
		if t.decisive(me, p.next) != 0 {
			return result
		}
		random := d.roll()
		board := t.pick(prefer(p.next, me.threats), random>>48)
		// In order: give away neither the game nor a free move, take the board, block.
		places := prefer(p.free(board), p.open&^t.decisive(you, p.open))
		places = prefer(places, t.completes(set(me.marks[board])))
		places = prefer(places, t.completes(set(you.marks[board])))
		t.play(p, cell{board, t.pick(places, random>>32)})
		result = win - result
	}
	return draw
}
