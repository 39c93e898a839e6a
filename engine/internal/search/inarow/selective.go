package inarow

import (
	"math/bits"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
)

// This file decides where the search goes deep, and where it stops short. Its numbers were tuned in self-play.
// They shape the games that training plays, so model/weights.bin has to be made again after any change.

// Depths are in fractions of a move.
const (
	onePly    = 32
	fourCost  = 28 // of a four and its block
	blockCost = 18 // of a reply to a three, so that attacks by threes are followed further

	quiescence = -2 * onePly // the depth down to which a three is still answered
	pruneBelow = -33         // A move whose reduced depth would be less is not searched.
)

// plausibleMoves must lose, and one more for each ply of depth, before a position is called a likely loss.
const plausibleMoves = 6

// cost returns the depth that a move uses up.
func (n *node) cost(at board.Square, depth int) int {
	switch isFour := n.fours.Has(at); {
	case isFour && n.stance != model.Threatened: // Against a three, a four seldom does more than put it off.
		return fourCost
	case !isFour && n.stance == model.Threatened && depth > 0:
		return blockCost
	}
	return onePly
}

// reduction returns how much less depth a move gets at first: about three quarters of a ply for each halving of its odds.
// A threat loses only half as much, since its prior knows nothing of the threats that could follow it.
func (s *search) reduction(n *node, at board.Square, depth, surprise int) int {
	const free = 54 // the surprise that costs nothing
	less := max(surprise-free, 0) * (22 + bits.Len(uint(max(depth, 0)/onePly))) / model.Bit
	if less > 0 && n.stance != model.Threatened && s.Shapes(s.Turn(), at).Count(board.SplitThree, board.Win) > 0 {
		return less * 9 / 16
	}
	return less
}

// effort returns how many threats and positions a search for an attack may take, after an alpha-beta search
// of some depth that spent so many. It is thorough near the root on the principal variation, where an oversight loses the game.
func (s *search) effort(depth, spent int, principal bool) (threats, nodes int) {
	if depth < 2*onePly || !s.level.attacks {
		return 0, 0
	}
	threats, nodes = 2+depth/(4*onePly), 42*depth/onePly+spent/32
	if principal && s.Depth() <= 4 {
		return threats + 4, nodes + spent/8
	}
	return threats, nodes
}

// suffices reports whether an estimate can stand for a search: the depth is used up, or the
// score is so far outside a null window that a search is unlikely to bring it back.
func suffices(e model.Estimate, threatened bool, depth, alpha, beta int) bool {
	switch score := int(e.Score); {
	case depth <= 0 && !threatened, depth <= quiescence:
		return true
	case beta > alpha+1 || beta < likelyLoss || alpha > -likelyLoss:
		return false
	case score >= beta: // futility pruning
		return !threatened && score-margin(e, 45, 82, depth) >= beta
	default: // razoring
		return depth < 4*onePly && alpha < model.Surest && score+margin(e, 260, 145, depth) <= alpha
	}
}

// margin returns how far a search might move the score. It grows with the depth, and with the estimate's uncertainty.
func margin(e model.Estimate, base, perPly, depth int) int {
	const usual = model.ScoreUnit / 2
	uncertainty := usual + (int(e.Uncertainty)-usual)*13/16
	return (base + perPly*max(depth, 0)/onePly) * uncertainty / usual
}
