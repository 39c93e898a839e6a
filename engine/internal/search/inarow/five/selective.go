package five

import "math/bits"

// This file decides where the search goes deep, and where it stops short. Its numbers are empirical.

// Depths are in fractions of a move.
const (
	onePly    = 32
	fourCost  = 20 // of a four and its block
	blockCost = 20 // of a reply to a three, so that attacks by threes are followed further

	quiescence = -2 * onePly // the depth down to which a three is still answered
	pruneBelow = -38         // A move whose reduced depth would be less is not searched.
)

// plausibleMoves must lose, and one more for each ply of depth, before a position is called a likely loss.
const plausibleMoves = 6

// cost returns the depth that a move uses up.
func (n *node) cost(at square, depth int) int {
	switch isFour := n.fours.has(at); {
	case isFour && n.stance != threatened: // Against a three, a four seldom does more than put it off.
		return fourCost
	case !isFour && n.stance == threatened && depth > 0:
		return blockCost
	}
	return onePly
}

// reduction returns how much less depth a move gets at first: about half a ply for each halving of its odds.
// A threat loses only half as much, since its priors know nothing of the threats that could follow it.
func (b *board) reduction(n *node, at square, depth, surprise int) int {
	const free = 42 // the surprise that costs nothing
	less := max(surprise-free, 0) * (14 + bits.Len(uint(max(depth, 0)/onePly))) / bit
	if less > 0 && n.stance != threatened && b.directions(at, splitThree) > 0 {
		return less * 9 / 16
	}
	return less
}

// effort returns how many threats and positions a search for an attack may take, after an alpha-beta search
// of some depth that spent so many. It is thorough near the root on the principal variation, where an oversight loses the game.
func (s *search) effort(depth, spent int, principal bool) (threats, nodes int) {
	if depth < 2*onePly {
		return 0, 0
	}
	threats, nodes = 2+depth/(4*onePly), 70*depth/onePly+spent/20
	if principal && s.ply <= s.root+4 {
		return threats + 4, nodes + spent/8
	}
	return threats, nodes
}

// suffices reports whether an estimate can stand for a search: the depth is used up, or the
// score is so far outside a null window that a search is unlikely to bring it back.
func (e estimate) suffices(forked bool, depth, alpha, beta int) bool {
	switch score := int(e.score); {
	case depth <= 0 && !forked, depth <= quiescence:
		return true
	case beta > alpha+1 || beta < likelyLoss || alpha > -likelyLoss:
		return false
	case score >= beta: // futility pruning
		return !forked && score-e.margin(15, 95, depth) >= beta
	default: // razoring
		return depth < 4*onePly && alpha < surest && score+e.margin(340, 190, depth) <= alpha
	}
}

// margin returns how far a search might move the score. It grows with the depth, and with the estimate's uncertainty.
func (e estimate) margin(base, perPly, depth int) int {
	const usual = scoreUnit / 2
	uncertainty := usual + (int(e.uncertainty)-usual)*13/16
	return (base + perPly*max(depth, 0)/onePly) * uncertainty / usual
}
