package inarow

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A level limits the search, to set its strength. A record against one means something only while that stays the same.
type level struct {
	budget  int  // positions for a move
	fours   int  // the longest run of fours looked for
	attacks bool // whether it looks for wins by threes and fours
	noise   int  // the greatest random error added to an estimate, either way
}

var levels = [...]level{
	move.Medium: {budget: 32, noise: 120},
	move.Hard:   {budget: 900, fours: 3, noise: 30},
	move.Expert: {budget: 400_000, fours: tictactoe.MaxSquares, attacks: true, noise: 4},
}

// easyMove takes a win or blocks one. Otherwise it looks no further than the few squares that do
// most for its lines, and four times in five it ignores the opponent's.
func easyMove(b *board.Board, random *rand.Rand) board.Square {
	const shortlist = 3
	me, moves := b.Turn(), b.Wins(b.Turn())
	if !moves.Any() {
		moves = b.Wins(me ^ 1)
	}
	if !moves.Any() {
		moves = b.Empty()
	}
	attends := random.IntN(5) == 0 || b.Ply() < 2
	var list moveList
	for at := moves.Pop(); at != board.None; at = moves.Pop() {
		worth := 5 * b.Shapes(me, at).Worth()
		if attends {
			worth += 4 * b.Shapes(me^1, at).Worth()
		}
		list.add(at, worth<<4|centrality(b.Size(), at))
	}
	for range random.IntN(min(shortlist, list.count)) {
		list.next()
	}
	at, _ := list.next()
	return at
}

// centrality is 15 less a square's steps from the centre.
func centrality(size int, at board.Square) int {
	down, right := int(at)/size-size/2, int(at)%size-size/2
	return 15 - max(down, -down) - max(right, -right)
}
