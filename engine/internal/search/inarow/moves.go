package inarow

import (
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
)

const bit = model.Bit

// A picker hands out a node's moves in stages, since an early one often causes a cutoff:
// the table's move, those near the marks, and then those far from all of them.
type picker struct {
	first board.Square
	stage int
}

const pickFirst, pickNear, pickFar, pickNothing = 0, 1, 2, 3

// farSurprise is added to that of a move far from every mark.
const farSurprise = 8 * bit

// pick returns the next move and its surprise, or None. The far moves are needless once the mover has one that holds.
func (s *search) pick(p *picker, n *node, holds bool) (at board.Square, surprise int) {
	l := &s.lists[s.Depth()]
	if p.stage == pickFirst {
		if p.stage, l.count = pickNear, 0; p.first != board.None {
			return p.first, 0
		}
	}
	for {
		for l.count > 0 {
			if at, surprise = l.next(); at != p.first {
				return at, surprise
			}
		}
		switch {
		case p.stage == pickNear && n.stance == model.Threatened:
			s.list(l, n.moves, n.stance)
			p.stage = pickNothing
		case p.stage == pickNear:
			s.list(l, n.moves.And(s.Near()), n.stance)
			p.stage = pickFar
		case p.stage == pickFar && !holds:
			s.list(l, n.moves.Without(s.Near()), n.stance)
			p.stage, l.certain = pickNothing, l.certain+farSurprise
		default:
			return board.None, 0
		}
	}
}

// A moveList hands out moves, the likeliest first. Each is packed as prior<<8 | square.
type moveList struct {
	best, moves  [256]int32 // those whose prior reaches the bar, and the others
	short, count int        // how many are in best, and in all
	bar          int
	// certain is the prior that a move would have if all the list's odds were its own.
	certain int
}

// add puts a move straight on the short list.
func (l *moveList) add(at board.Square, prior int) {
	l.best[l.short] = int32(prior<<8) | int32(at)
	l.short, l.count = l.short+1, l.count+1
}

// next removes the best move. Most lists are dropped after a few, so sorting would be wasted.
// Its surprise is the logarithm of how unlikely it is to be best: a bit for each halving.
func (l *moveList) next() (at board.Square, surprise int) {
	for l.short == 0 {
		l.shortlist()
	}
	var best int64
	for i, m := range l.best[:l.short] {
		best = max(best, int64(m)<<8|int64(i))
	}
	l.short, l.count = l.short-1, l.count-1
	l.best[uint8(best)] = l.best[l.short]
	return board.Square(best >> 8), l.certain - int(best>>16)
}

// shortlist lowers the bar, and takes out the moves that now clear it. It is written to need no branches.
func (l *moveList) shortlist() {
	l.bar -= 5 * bit
	bar, short := int32(l.bar<<8), 0
	for i, m := range l.moves[:l.count] {
		l.best[uint8(short)], l.moves[uint8(i-short)] = m, m
		short += int(uint32(bar-1-m) >> 31)
	}
	l.short = short
}

// odds is close to 2 to the power of prior/bit, and logOdds is its inverse. Both draw straight
// lines between whole powers, as floating point might not give the same moves on every device.
func odds(prior int32) uint64 { return uint64(bit+prior&(bit-1)) << (prior >> 5 & 63) }

func logOdds(odds uint64) int {
	whole := bits.Len64(odds / (2 * bit))
	return whole*bit + int(odds>>whole) - bit
}

// historyBits is how many bits finer than a prior a history score is.
const historyBits = 6

// list ranks some moves by their priors, and by how they have done elsewhere in the search.
func (s *search) list(l *moveList, moves board.Set, stance model.Stance) {
	const floor = 24 * bit // keeps priors positive
	count := s.model.Priors(&l.moves, s.accumulator(), &s.Board, moves, stance)
	history, total := &s.history[s.Turn()], uint64(0)
	for i, m := range l.moves[:count] {
		prior := max(0, min(m>>8+int32(history[uint8(m)]>>historyBits)+floor, 2*floor))
		l.moves[i], total = prior<<8|m&0xff, total+odds(prior)
	}
	l.count, l.short, l.certain = int(count), 0, logOdds(total)
	l.bar = l.certain - bit
}

// reward notes that a move caused a cutoff, and that others before it did not. This is the history heuristic.
func (s *search) reward(at board.Square, failed []board.Square, depth int) {
	bonus := min(2*depth+64, 768)
	s.credit(at, bonus)
	for _, other := range failed {
		s.credit(other, -bonus/2)
	}
}

// credit moves a square's history score towards the limit on the side of change.
func (s *search) credit(at board.Square, change int) {
	const limit = 36 << historyBits // a little more than doubles a move's odds
	history := &s.history[s.Turn()][at]
	*history += int16(change - int(*history)*max(change, -change)/limit)
}
