package inarow

import "github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"

// Scores are for the side to move. One beyond ±provenScore is a certain result:
// winScore, less the number of moves from the root to the end of the game.
const (
	winScore    = transposition.Won
	provenScore = transposition.Proven
)

// Both are indexed by the marks that a line lacks, so they suit lines of any length.
var (
	lineValue  = [maxLength + 1]int{1: 240, 2: 64, 3: 28, 4: 8, 5: 1}         // for the static evaluation
	moveWeight = [maxLength + 1]tally{1: 200, 2: 48, 3: 22, 4: 5, 5: 1, 6: 1} // for move ordering
)

// evaluate estimates the position from the lines still open to each side. The
// mover's count for more, since they grow first. It reports false if neither has any.
func (b *board) evaluate() (score int, open bool) {
	mine, theirs := 0, 0
	for n := 1; n < b.length; n++ {
		mine += lineValue[n] * b.lacking(b.turn, n)
		theirs += lineValue[n] * b.lacking(b.turn^1, n)
	}
	return max(-provenScore/2, min(mine*3/2-theirs, provenScore/2)), mine+theirs+int(b.lineCounts[0]) > 0
}

// chance turns a score into an expected result.
func chance(score int) float64 {
	const threeInFour = 300 // the score of a side that expects three points in four
	switch {
	case score > provenScore:
		return 1
	case score < -provenScore:
		return 0
	}
	scale := max(score, -score) + threeInFour
	return float64(scale+score) / float64(2*scale)
}

// A tally sums up the open lines through a square, in 32 bits for X and then 32 for O:
//
//	bits 0 to 15   their move weights
//	bits 16 to 20  how many lack two marks, so that playing here makes a four
//	bits 21 to 25  how many lack one, so that playing here wins
//	bits 26 to 30  how many lack three, so that playing here may make a three
type tally uint64

func lineTally(s side, lacks int) tally {
	h := moveWeight[lacks]
	switch lacks {
	case 1:
		h |= 1 << 21
	case 2:
		h |= 1 << 16
	case 3:
		h |= 1 << 26
	}
	return h << s.shift()
}

func (s side) shift() uint { return uint(s&1) * 32 }

func (h tally) weight(s side) int { return int(h >> s.shift() & 0xffff) }
func (h tally) fours(s side) int  { return int(h >> s.shift() >> 16 & 0x1f) }
func (h tally) threes(s side) int { return int(h >> s.shift() >> 26 & 0x1f) }
func (h tally) wins(s side) bool  { return h>>s.shift()>>21&0x1f != 0 }

// priority ranks a square for move ordering, by its use to s in attack and in defence.
func (h tally) priority(s side) int { return 5*h.weight(s) + 4*h.weight(s^1) }
