package ultimate

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// certain is a probability of 1.
const certain = 1 << 10

// The terms of the static evaluation, tuned by self-play.
const (
	// evalWeight is the evaluation of a won game: it weighs evaluations against the mean of the playouts.
	evalWeight = unit * 125 / 100
	// evalDamping keeps a small lead in a dead position from counting as a large one.
	evalDamping = certain * certain * certain * 3 / 10
	// freeMovePenalty is the cost of letting the opponent play anywhere.
	freeMovePenalty = unit * 16 / 100
	// threatPenalty is the cost of sending the opponent to a board that they can take.
	threatPenalty = unit * 3 / 100
)

// odds are each side's chances of a small board, if its empty squares were filled at random.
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
			*t.oddsOf(mine, yours) = t.computeOdds(mine, yours)
			if yours == 0 {
				break
			}
		}
	}
}

func (t *tables) computeOdds(mine, yours set) odds {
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

// boardOdds are one side's chances of winning each small board.
type boardOdds [tictactoe.Boards]int64

// boardOdds returns those of the side to move, and of the other.
func (t *tables) boardOdds(p *position) (mine, yours boardOdds) {
	for board := range tictactoe.Boards {
		o := t.oddsOf(set(p.mover().marks[board]), set(p.opponent().marks[board]))
		mine[board], yours[board] = int64(o.mine), int64(o.yours)
	}
	return mine, yours
}

// expectedLines returns how many lines of boards the side can expect, with its odds of one board replaced by chance.
func (p *boardOdds) expectedLines(board uint8, chance uint16) int64 {
	was := p[board]
	p[board] = int64(chance)
	lines := p[4]*(p[0]*p[8]+p[1]*p[7]+p[2]*p[6]+p[3]*p[5]) + p[0]*(p[1]*p[2]+p[3]*p[6]) + p[8]*(p[2]*p[5]+p[6]*p[7])
	p[board] = was
	return lines
}

// staticEval evaluates the move that has just been played, without searching.
// mine and yours are the odds before it, for the side that played it and for the other.
func (t *tables) staticEval(after *position, c cell, mine, yours *boardOdds) score {
	o := t.oddsOf(set(after.opponent().marks[c.board]), set(after.mover().marks[c.board]))
	ahead, behind := mine.expectedLines(c.board, o.mine), yours.expectedLines(c.board, o.yours)
	lead := score(evalWeight * (ahead - behind) / (ahead + behind + evalDamping))
	switch {
	case !after.open.has(c.place):
		return lead - freeMovePenalty
	case after.mover().threats&after.next != 0:
		return lead - threatPenalty
	}
	return lead
}
