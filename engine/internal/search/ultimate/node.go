package ultimate

import "math"

// A proof says what a move is known to lead to, for the side that plays it.
type proof uint8

const (
	unproven proof = iota
	provenLoss
	provenDraw
	provenWin
)

// A score is a fixed-point number, in 65,536ths. Integers come out alike on every
// processor, and WebAssembly finds the greater of two without a branch.
type score int32

const (
	unit = 1 << 16
	// drawValue is the value of a draw.
	drawValue = unit / 2
)

// priorVisits is how many virtual draws every node starts with, so that its first playouts do not sway it.
const priorVisits = 3

// A node is a move in the tree. Its results are those of the side that plays it.
type node struct {
	// mean and uncertainty follow from points and visits. They are cached because
	// a node is compared with its siblings far more often than it changes.
	mean, uncertainty score
	// staticEval is the static evaluation, backed up by minimax.
	staticEval      score
	points          points
	visits          uint32
	first           uint32 // where its children start in the pool
	children        uint8
	cell            cell
	proof           proof
	plies           uint8 // from this move to the end of the proven game
	hasDrawingReply bool  // whether a reply to it is a proven draw
}

// value adds the mean of the playouts to the static evaluation.
func (n *node) value() int64 { return int64(n.mean) + int64(n.staticEval) }

// record counts one more result.
func (n *node) record(result points) {
	n.visits++
	n.points += result
	n.estimate()
}

// estimate sets mean and uncertainty. Its floating point is the same everywhere: each
// step is exactly rounded, and there is no sum to fuse with a product.
func (n *node) estimate() {
	share := 1 / float64(n.visits+priorVisits)
	n.mean = score(float64(n.points+priorVisits*draw) * share * (unit / float64(win)))
	n.uncertainty = score(math.Sqrt(share) * unit)
}

// prove marks n as solved, and minimises its mean so that selection passes over it.
func (n *node) prove(p proof, plies uint8) {
	n.proof, n.plies = p, plies
	n.mean, n.staticEval = math.MinInt32, evalWeight*(score(n.result())-score(draw))
}

// result returns the points of a proven move.
func (n *node) result() points { return points(n.proof - provenLoss) }

// chance returns the expected score, which is 0 or 1 only if proven.
func (n *node) chance() float64 {
	if n.proof != unproven {
		return float64(n.result()) / float64(win)
	}
	return float64(n.points+priorVisits*draw) / float64(n.visits+priorVisits) / float64(win)
}

// beats reports whether n is a better move to play than other.
func (n *node) beats(other *node) bool {
	switch {
	case n.proof == provenWin && other.proof == provenWin:
		return n.plies < other.plies
	case n.proof == provenLoss && other.proof == provenLoss:
		return n.plies > other.plies || n.plies == other.plies && n.visits > other.visits
	case n.proof == provenWin || other.proof == provenLoss:
		return true
	case n.proof == provenLoss || other.proof == provenWin:
		return false
	}
	return n.lowerBound() > other.lowerBound()
}

// lowerBound returns the lower confidence bound of a move's value, so that a lucky few playouts do not decide.
func (n *node) lowerBound() int64 {
	if n.proof == provenDraw {
		return drawValue
	}
	return n.value() - int64(n.uncertainty)
}
