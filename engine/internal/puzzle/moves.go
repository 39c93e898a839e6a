package puzzle

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A moveList gives out moves by priority. It sorts as it goes, since the first often settles the matter.
type moveList struct {
	moves [tictactoe.MaxSquares]int // priority<<8 | square
	count int
}

func (l *moveList) add(square tictactoe.Square, priority int) {
	l.moves[l.count] = priority<<8 | int(square)
	l.count++
}

// promote puts a square first, if it is listed.
func (l *moveList) promote(square tictactoe.Square) {
	for i, m := range l.moves[:l.count] {
		if m&0xff == int(square) {
			l.moves[i] = 1<<30 | int(square)
		}
	}
}

// jitter raises each priority by a random part of itself, and a little more, which breaks ties.
func (l *moveList) jitter(random *rand.Rand) {
	for i, m := range l.moves[:l.count] {
		l.moves[i] += random.IntN(m>>8+16) << 8
	}
}

// next removes the move of highest priority, and returns it.
func (l *moveList) next() tictactoe.Square {
	best := 0
	for i, m := range l.moves[:l.count] {
		if m > l.moves[best] {
			best = i
		}
	}
	square := tictactoe.Square(l.moves[best] & 0xff)
	l.count--
	l.moves[best] = l.moves[l.count]
	return square
}
