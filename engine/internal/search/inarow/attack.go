package inarow

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// This file searches for a win by continuous threats (VCT). The attacker plays only fours and threes, and the
// defender every move that might survive, so each win is proven. It evaluates nothing, so it is fast, and it
// finds the attacks that alpha-beta passes over for their low priors. Its scores are the attacker's, or 0 if it fails.

const attackKey = 0x9e3779b97f4a7c15 // keeps this search's entries apart from the others in the table

// shortestAttack is the depth at which winByThreats begins. Alpha-beta finds those that are shorter.
const shortestAttack = 3

// winByThreats looks for ever longer attacks, up to a depth or a number of positions.
func (s *search) winByThreats(longest, nodes int) (at board.Square, score int) {
	s.attackUntil = s.nodes + nodes
	for depth := shortestAttack; depth <= longest && score == 0 && s.attacking(); depth++ {
		at, score = s.attack(board.None, depth)
	}
	return at, score
}

func (s *search) attacking() bool { return s.nodes < s.attackUntil && !s.stopped }

// attack returns a threat that wins, or None for a win by fours alone. Each costs one of depth, or two if it is not in line with the last.
func (s *search) attack(last board.Square, depth int) (at board.Square, score int) {
	me := s.Turn()
	if forks := s.Forks(me); forks.Any() {
		return forks.Pop(), s.winIn(3)
	}
	if depth <= 0 {
		return board.None, s.linkedFours(s.Fours(me), s.level.fours)
	}
	key := s.key() ^ attackKey
	if e := s.table.slot(key); e.key == key && (e.lower > 0 || int(e.depth) >= depth) {
		return e.move, int(e.lower)
	}
	if last == board.None {
		at, score = s.threatenAny(s.Threats(me), depth-1)
	} else if at, score = s.threatenAny(s.ThreatsThrough(me, last), depth-1); score == 0 && depth >= 2 {
		at, score = s.threatenAny(s.Threats(me).Without(s.ThreatsThrough(me, last)), depth-2)
	}
	if score > 0 || s.attacking() { // A search that was cut short shows nothing.
		*s.table.slot(key) = entry{key: key, move: at, lower: int16(score), depth: int16(depth)}
	}
	return at, score
}

// threatenAny returns the first of some threats that wins with so much depth left after it.
func (s *search) threatenAny(threats board.Set, depth int) (board.Square, int) {
	// A threat that prepares no other costs one more of depth. The last must make two at once.
	second := board.CrampedTwo
	if depth == 0 {
		second = board.CrampedThree
	}
	for at := threats.Pop(); at != board.None && s.attacking(); at = threats.Pop() {
		left := depth
		if s.Shapes(s.Turn(), at).Count(second, board.Win) < 2 {
			if left--; left < 1 {
				continue
			}
		}
		if score := s.threaten(at, at, left); score > 0 {
			return at, score
		}
	}
	return board.None, 0
}

// threaten plays the attacker's move, and tries every defence.
func (s *search) threaten(at, last board.Square, depth int) (score int) {
	block, second := s.Completions(s.Turn(), at)
	if second != board.None {
		return s.winIn(3)
	}
	s.visit(at)
	if block != board.None {
		score = s.defend(block, last, depth)
	} else {
		_, score = s.longestDefence(last, depth)
	}
	s.Undo()
	return score
}

// longestDefence returns the answer to a three that holds out longest. The score is 0 if one holds, or there is no three.
func (s *search) longestDefence(last board.Square, depth int) (best board.Square, score int) {
	if !s.CanFork(s.Turn()^1) || s.CanFork(s.Turn()) {
		return board.None, 0
	}
	blocks, score := s.Blocks(), won
	for _, defences := range [...]board.Set{blocks, s.Fours(s.Turn()).Without(blocks)} {
		for at := defences.Pop(); at != board.None && score > 0; at = defences.Pop() {
			if !s.attacking() {
				return board.None, 0
			}
			if left := s.defend(at, last, depth); left < score {
				best, score = at, left
			}
		}
	}
	return best, score
}

// defend plays the defender's move, and goes on with the attack. Blocking a four costs the attacker no depth.
func (s *search) defend(at, last board.Square, depth int) (score int) {
	block, second := s.Completions(s.Turn(), at)
	if second != board.None {
		return 0
	}
	s.visit(at)
	if block != board.None {
		score = s.threaten(block, last, depth)
	} else {
		_, score = s.attack(last, depth)
	}
	s.Undo()
	return score
}

// winningLine finds a win by threats for the mover and plays it out on the board, or returns nil.
func (s *search) winningLine() (line []tictactoe.Square) {
	for attacker := s.Turn(); ; {
		if wins := s.Wins(s.Turn()); wins.Any() {
			return append(line, tictactoe.Square(wins.Pop()))
		}
		at := s.nextInLine(s.Turn() == attacker)
		if at == board.None {
			return nil
		}
		// The rest of the proof is in the table, so it is read out even if time is up.
		s.query.Think, s.stopped = math.MaxInt64, false
		line = append(line, tictactoe.Square(at))
		s.Play(at)
	}
}

// nextInLine returns the attacker's quickest threat or the defender's longest answer, or None if the attack fails.
func (s *search) nextInLine(attacks bool) board.Square {
	const longest, budget = 20, 150_000
	s.attackUntil = s.nodes + budget
	blocks := s.Wins(s.Turn() ^ 1)
	block := blocks.Pop()
	if block != board.None && !attacks {
		return block
	}
	for depth := 1; depth <= longest && !blocks.Any() && s.attacking(); depth++ {
		var score int
		at := block
		switch {
		case block != board.None:
			score = s.threaten(block, board.None, depth)
		case !attacks:
			at, score = s.longestDefence(board.None, depth)
		case depth == 1:
			at, score = s.shortestFours(s.Empty(), s.nodes+s.foursBudget())
		default:
			at, score = s.attack(board.None, depth)
		}
		if score > 0 {
			return at
		}
	}
	return board.None
}
