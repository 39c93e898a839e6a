package five

import "math/bits"

// historyBits is how many bits finer than a prior a history score is.
const historyBits = 6

// A moveList hands out moves, the likeliest first. Each is packed as prior<<8 | square.
type moveList struct {
	best, moves  [128]int32 // those whose prior reaches the bar, and the others
	short, count int        // how many are in best, and in all
	bar          int
	// certain is the prior that a move would have if all the list's odds were its own.
	certain int
}

// next removes the best move. Most lists are dropped after a few, so sorting would be wasted.
// Its surprise is the logarithm of how unlikely it is to be best: a bit for each halving.
func (l *moveList) next() (at square, surprise int) {
	for l.short == 0 {
		l.shortlist()
	}
	best := 0
	for i, m := range l.best[:l.short] {
		best = max(best, int(m)<<8|i)
	}
	l.short, l.count = l.short-1, l.count-1
	l.best[best%128] = l.best[l.short]
	return square(best >> 8), l.certain - best>>16
}

// nextBut is next, passing over a move that was tried already. It returns noSquare once the list is empty.
func (l *moveList) nextBut(tried square) (at square, surprise int) {
	for l.count > 0 {
		if at, surprise = l.next(); at != tried {
			return at, surprise
		}
	}
	return noSquare, 0
}

// shortlist lowers the bar, and takes out the moves that now clear it. It is written to need no branches.
func (l *moveList) shortlist() {
	l.bar -= 5 * bit
	bar, short := int32(l.bar<<8), 0
	for i, m := range l.moves[:l.count] {
		l.best[short&127], l.moves[(i-short)&127] = m, m
		short += int(uint32(bar-1-m) >> 31)
	}
	l.short = short
}

// odds is close to 2 to the power of prior/bit, and logOdds is its inverse. Both draw straight
// lines between whole powers, as floating point might not give the same moves on every device.
func odds(prior int) uint64 { return uint64(bit+prior&(bit-1)) << (prior >> 5 & 63) }

func logOdds(odds uint64) int {
	whole := bits.Len64(odds / (2 * bit))
	return whole*bit + int(odds>>whole) - bit
}

// list ranks some moves by their priors, and by how they have done elsewhere in the search.
// It leaves out squares that are in no window: any other move is at least as good.
func (s *search) list(l *moveList, moves squareSet, st stance) {
	const floor = 24 * bit // keeps priors positive
	me, c := s.turn&1, s.chart()
	mine, theirs := &s.evaluator.prior[st][0], &s.evaluator.prior[st][1]
	nearMine, nearTheirs := &s.evaluator.nearness[st][0][s.lastMove(2)], &s.evaluator.nearness[st][1][s.lastMove(1)]
	history := &s.history[me]
	count, total := 0, uint64(0)
	for half, word := range [...]uint64{moves.low, moves.high} {
		for ; word != 0; word &= word - 1 {
			at := (64*half + bits.TrailingZeros64(word)) & 127
			own, other := c.cells[at][me].kind, c.cells[at][me^1].kind
			if own|other == 0 {
				continue
			}
			prior := int(mine[own%kinds] + theirs[other%kinds] + nearMine[at] + nearTheirs[at] + history[at]>>historyBits)
			prior = max(0, min(prior+floor, 2*floor))
			l.moves[count] = int32(prior<<8 | at)
			count, total = count+1, total+odds(prior)
		}
	}
	l.count, l.short, l.certain = count, 0, logOdds(total)
	l.bar = l.certain - bit
}

// lastMove returns the square played some moves ago, or squares if the game is not that long.
func (b *board) lastMove(ago int) square {
	if b.ply < ago {
		return squares
	}
	return b.steps[b.ply-ago].at
}

// reward notes that a move caused a cutoff, and that others before it did not. This is the history heuristic.
func (s *search) reward(at square, failed []square, depth int) {
	bonus := min(2*depth+64, 768)
	s.credit(at, bonus)
	for _, other := range failed {
		s.credit(other, -bonus/2)
	}
}

// credit moves a square's history score towards the limit on the side of change.
func (s *search) credit(at square, change int) {
	const limit = 36 << historyBits // a little more than doubles a move's odds
	history := &s.history[s.turn&1][at%128]
	*history += int16(change - int(*history)*max(change, -change)/limit)
}
