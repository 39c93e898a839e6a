package ultimate

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// certain is a probability of 1.
const certain = 1 << 10

// The terms of an outlook, tuned by self-play.
const (
	// trust is the outlook of a won game: it weighs outlooks against the mean of the playouts.
	trust = unit * 125 / 100
	// undecided keeps a small lead in a dead position from counting as a large one.
	undecided = certain * certain * certain * 3 / 10
	// freeMove is the cost of letting the opponent play anywhere.
	freeMove = unit * 16 / 100
	// gift is the cost of sending the opponent to a board that they can take.
	gift = unit * 3 / 100
)

// odds are each side's chances of a small board, if a coin decided who made each mark in it.
type odds struct{ mine, yours uint16 }

// oddsOf returns the entry for a small board.
func (t *tables) oddsOf(mine, yours set) *odds {
	return &t.odds[t.ternary[mine&all]+2*t.ternary[yours&all]]
}

// fillOdds counts downwards, so that the boards with one more mark are always ready.
func (t *tables) fillOdds() {
	for i := range all + 1 {
		mine := all - i
		for yours := all &^ mine; ; yours = (yours - 1) &^ mine {
			*t.oddsOf(mine, yours) = t.reckon(mine, yours)
			if yours == 0 {
				break
			}
		}
	}
}

func (t *tables) reckon(mine, yours set) odds {
	free := t.list(all &^ (mine | yours))
	switch {
	case t.hasLine(mine):
		return odds{mine: certain}
	case t.hasLine(yours):
		return odds{yours: certain}
	case len(free) == 0:
		return odds{}
	}
	var sum odds
	for _, place := range free {
		a, b := t.oddsOf(mine|1<<place, yours), t.oddsOf(mine, yours|1<<place)
		sum = odds{sum.mine + a.mine + b.mine, sum.yours + a.yours + b.yours}
	}
	ways := uint16(2 * len(free))
	return odds{sum.mine / ways, sum.yours / ways}
}

// prospects are one side's chances of each small board.
type prospects [tictactoe.Boards]int64

// prospects returns those of the side to move, and of the other.
func (t *tables) prospects(p *position) (mine, yours prospects) {
	for board := range tictactoe.Boards {
		o := t.oddsOf(set(p.mover().marks[board]), set(p.waiter().marks[board]))
		mine[board], yours[board] = int64(o.mine), int64(o.yours)
	}
	return mine, yours
}

// lines returns how many lines of boards the side can expect, given its chance of one board.
func (p *prospects) lines(board uint8, chance uint16) int64 {
	was := p[board]
	p[board] = int64(chance)
	lines := p[4]*(p[0]*p[8]+p[1]*p[7]+p[2]*p[6]+p[3]*p[5]) + p[0]*(p[1]*p[2]+p[3]*p[6]) + p[8]*(p[2]*p[5]+p[6]*p[7])
	p[board] = was
	return lines
}

// outlook judges at sight the move that has just been played in a board.
// The prospects are those from before it, of the side that played it and of the other.
func (t *tables) outlook(after *position, c cell, mine, yours *prospects) score {
	o := t.oddsOf(set(after.waiter().marks[c.board]), set(after.mover().marks[c.board]))
	ahead, behind := mine.lines(c.board, o.mine), yours.lines(c.board, o.yours)
	lead := score(trust * (ahead - behind) / (ahead + behind + undecided))
	switch {
	case !after.open.has(c.place):
		return lead - freeMove
	case after.mover().threats&after.next != 0:
		return lead - gift
	}
	return lead
}
