package inarow

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// This file searches for a win by continuous threats (VCT). The attacker plays only fours and
// threes, and the defender every move that might survive, so each win that it finds is proven.

const (
	maxThreats = 16                 // the deepest pass
	attackKey  = 0x9e3779b97f4a7c15 // keeps this search's entries apart from the others in the table
	lineBudget = 150_000            // positions in which to find a winning line
)

// shortestAttack deepens the search until it finds a win or has visited budget positions.
// It returns the first move and the length of the win in plies, or 0.
func (s *search) shortestAttack(block square, budget int) (square, int) {
	s.attackUntil = s.nodes + budget
	for depth := 1; depth <= maxThreats && s.mayAttack(); depth++ {
		if at, plies := s.attack(block, noSquare, depth); plies > 0 {
			return at, plies
		}
	}
	return noSquare, 0
}

func (s *search) mayAttack() bool { return !s.stopped && s.nodes < s.attackUntil }

// attack returns a winning move and the length of the win in plies, or 0. Each threat costs one of
// depth, or two if it does not build on the mark on last. A forced block is free.
func (s *search) attack(block, last square, depth int) (square, int) {
	if block != noSquare {
		return block, s.threaten(block, last, depth)
	}
	if at := s.fork(s.turn); at != noSquare {
		return at, 3
	}
	if depth <= 0 {
		return noSquare, 0
	}
	key := s.hash ^ attackKey
	if e := s.table.Slot(key); e.Key == key && (e.Lower > 0 || int(e.Depth) >= depth) {
		return e.Move, int(e.Lower)
	}
	var moves moveList
	s.listThreats(&moves, depth)
	linked := s.linkedTo(last)
	for moves.count > 0 {
		at, left := moves.next(), depth-1
		if last != noSquare && !linked.has(at) {
			left--
		}
		if left < 0 {
			continue
		}
		if plies := s.threaten(at, at, left); plies > 0 {
			*s.table.Slot(key) = transposition.Entry{Key: key, Move: at, Lower: int16(plies)}
			return at, plies
		}
		if !s.mayAttack() {
			return noSquare, 0
		}
	}
	*s.table.Slot(key) = transposition.Entry{Key: key, Move: noSquare, Depth: int16(depth)}
	return noSquare, 0
}

// threaten returns the length of the win that begins with a move, or 0.
func (s *search) threaten(at, last square, depth int) int {
	block, second := s.completions(s.turn, at)
	if second != noSquare {
		return 3
	}
	s.visit(at)
	_, plies := s.defend(block, last, depth)
	s.undo(at)
	if plies == 0 {
		return 0
	}
	return plies + 1
}

// defend returns the reply that holds out longest and the plies left in the game, or 0 if one holds.
func (s *search) defend(block, last square, depth int) (best square, longest int) {
	var moves moveList
	if block != noSquare {
		moves.add(block, 0)
	} else if fork := s.fork(s.turn ^ 1); fork != noSquare && s.fork(s.turn) == noSquare {
		s.list(&moves, fork, noSquare)
	}
	for moves.count > 0 {
		at := moves.next()
		four, second := s.completions(s.turn, at)
		if second != noSquare || !s.mayAttack() {
			return at, 0
		}
		s.visit(at)
		_, plies := s.attack(four, last, depth)
		s.undo(at)
		if plies == 0 {
			return at, 0
		}
		if plies >= longest {
			best, longest = at, plies+1
		}
	}
	return best, longest
}

// listThreats adds the mover's fours, and the squares that may make a three.
// The last threat has to be a double one, so at a depth of 1 it adds only those that may be.
func (b *board) listThreats(l *moveList, depth int) {
	for at, h := range b.tally[:b.squares] {
		fours, threes := h.fours(b.turn), h.threes(b.turn)
		if strength := 2*fours + threes; (strength >= 4 || strength >= 2 && depth > 1) && !b.taken[square(at)] {
			l.add(square(at), 4*h.weight(b.turn)+h.weight(b.turn^1))
		}
	}
}

// linkedTo returns the squares on which a threat of the mover's could use its mark on from.
func (b *board) linkedTo(from square) (set squareSet) {
	for _, index := range b.through[from] {
		if l := &b.lines[index%maxLines]; l.pattern == b.turn.only(b.length-2) || l.pattern == b.turn.only(b.length-3) {
			for _, at := range l.squares {
				set.add(at)
			}
		}
	}
	return set
}

// winningLine finds a win by threats for the mover and plays it out on the board, or returns nil.
func (s *search) winningLine() []tictactoe.Square {
	var line []tictactoe.Square
	for attacker := s.turn; ; {
		at, wins := s.winningSquares(s.turn)
		if wins > 0 {
			return append(line, tictactoe.Square(at))
		}
		block, threats := s.winningSquares(s.turn ^ 1)
		plies := 0
		switch {
		case s.turn != attacker && threats > 0:
			at, plies = block, 2
		case s.turn != attacker:
			at, plies = s.defend(noSquare, noSquare, maxThreats)
		case threats <= 1:
			at, plies = s.shortestAttack(block, lineBudget)
		}
		if plies == 0 {
			return nil
		}
		// The rest of the proof is in the table, so it is read out even if time is up.
		s.query.Think, s.stopped, s.attackUntil = math.MaxInt64, false, s.nodes+lineBudget
		line = append(line, tictactoe.Square(at))
		s.play(at)
	}
}
