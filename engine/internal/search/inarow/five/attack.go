package five

import "github.com/ninesquares/ninesquares/engine/internal/search/inarow/transposition"

// This file searches for a win by continuous threats (VCT). The attacker plays only fours and threes, and the
// defender every move that might survive, so each win is proven. It evaluates nothing, so it is fast, and it
// finds the attacks that alpha-beta passes over for their low priors. Its scores are the attacker's, or 0 if it fails.

const attackKey = 0x9e3779b97f4a7c15 // keeps this search's entries apart from the others in the table

// shortestAttack is the depth at which winByThreats begins. Alpha-beta finds those that are shorter.
const shortestAttack = 3

// winByThreats looks for ever longer attacks, up to a depth or a number of positions.
func (s *search) winByThreats(longest, nodes int) (at square, score int) {
	s.attackUntil = s.nodes + nodes
	for depth := shortestAttack; depth <= longest && score == 0 && s.attacking(); depth++ {
		at, score = s.attack(noSquare, depth)
	}
	return at, score
}

func (s *search) attacking() bool { return s.nodes < s.attackUntil && !s.stopped }

// attack returns a threat that wins. Each costs one of depth, or two if it is not in line with the last.
func (s *search) attack(last square, depth int) (square, int) {
	fours, forks := s.threats(s.turn)
	if forks.any() {
		return forks.first(), s.winIn(3)
	}
	if depth <= 0 {
		return noSquare, s.linkedFours(fours)
	}
	key := s.hash ^ attackKey
	if e := s.table.Slot(key); e.Key == key && (e.Lower > 0 || int(e.Depth) >= depth) {
		return e.Move, int(e.Lower)
	}
	linked := s.threatsAlong(s.linesThrough(last))
	at, score := s.threatenAny(linked, depth-1)
	if score == 0 && last != noSquare && depth >= 2 {
		at, score = s.threatenAny(s.threatsAlong(allLines).xor(linked), depth-2)
	}
	if score > 0 || s.attacking() { // A search that was cut short shows nothing.
		*s.table.Slot(key) = transposition.Entry{Key: key, Move: at, Lower: int16(score), Depth: int16(depth)}
	}
	return at, score
}

// threatenAny returns the first of some threats that wins with so much depth left after it.
func (s *search) threatenAny(threats squareSet, depth int) (square, int) {
	// A threat that prepares no other costs one more of depth. The last must make two at once.
	second := crampedTwo
	if depth == 0 {
		second = crampedThree
	}
	for ; threats.any() && s.attacking(); threats = threats.rest() {
		at, left := threats.first(), depth
		if s.directions(at, second) < 2 {
			if left--; left < 1 {
				continue
			}
		}
		if score := s.threaten(at, at, left); score > 0 {
			return at, score
		}
	}
	return noSquare, 0
}

// threaten plays the attacker's move, and tries every defence.
func (s *search) threaten(at, last square, depth int) (score int) {
	block := s.completions(s.turn, at)
	if block.rest().any() {
		return s.winIn(3)
	}
	s.visit(at)
	if block.any() {
		score = s.defend(block.first(), last, depth)
	} else if _, against := s.threats(s.turn ^ 1); against.any() {
		if fours, forks := s.threats(s.turn); !forks.any() {
			blocks := s.blocks(against)
			score = s.defendAll(blocks, last, depth, won)
			score = s.defendAll(fours.without(blocks), last, depth, score)
		}
	}
	s.undo()
	return score
}

// defendAll lowers a score to that of the defence that holds out longest.
func (s *search) defendAll(defences squareSet, last square, depth, score int) int {
	for ; defences.any() && score > 0; defences = defences.rest() {
		if !s.attacking() {
			return 0
		}
		score = min(score, s.defend(defences.first(), last, depth))
	}
	return score
}

// defend plays the defender's move, and goes on with the attack. Blocking a four costs the attacker no depth.
func (s *search) defend(at, last square, depth int) (score int) {
	block := s.completions(s.turn, at)
	if block.rest().any() {
		return 0
	}
	s.visit(at)
	if block.any() {
		score = s.threaten(block.first(), last, depth)
	} else {
		_, score = s.attack(last, depth)
	}
	s.undo()
	return score
}
