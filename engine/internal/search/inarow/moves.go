package inarow

// A moveList hands out moves, the most promising first. Each is packed as rank<<8 | square.
type moveList struct {
	moves [maxSquares]int32
	count int
}

func (l *moveList) add(at square, rank int) {
	l.moves[l.count] = int32(rank)<<8 | int32(at)
	l.count++
}

// next removes the best move. Most lists are dropped after a few, so sorting would be wasted.
func (l *moveList) next() square {
	at, _ := l.nextRanked()
	return at
}

func (l *moveList) nextRanked() (at square, rank int) {
	index, best := 0, int32(0)
	for i, m := range l.moves[:l.count] {
		if m > best {
			index, best = i, m
		}
	}
	l.count--
	l.moves[index] = l.moves[l.count]
	return square(best), int(best >> 8)
}

// list adds every move but skip that does not plainly lose to the opponent's fork, if there is one.
func (b *board) list(l *moveList, fork, skip square) {
	if fork == noSquare {
		for at, h := range b.tally[:b.squares] {
			if !b.taken[square(at)] && square(at) != skip {
				l.add(square(at), h.priority(b.turn))
			}
		}
		return
	}
	defences := b.defences(fork)
	for at := defences.pop(); at != noSquare; at = defences.pop() {
		if h := b.tally[at]; at != skip {
			// Blocks come before fours, which may only put the threat off.
			l.add(at, h.priority(b.turn)+min(h.fours(b.turn^1), 1)<<16)
		}
	}
}
