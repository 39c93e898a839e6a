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

// A score is a fraction in 65,536ths. Whole numbers come out alike on every
// processor, and WebAssembly finds the greater of two without a branch.
type score int32

const (
	unit = 1 << 16
	// drawn is the worth of a draw.
	drawn = unit / 2
)

// imagined draws are added to every node's results, so that the first few do not sway it.
const imagined = 3

// A node is a move in the tree. Its results are those of the side that plays it.
type node struct {
	// mean and doubt follow from points and visits. They are kept because
	// a node is compared with its siblings far more often than it changes.
	mean, doubt score
	// outlook is the judgement at sight of the leaf to which best play below it leads.
	outlook  score
	points   points
	visits   uint32
	first    uint32 // where its children start in the pool
	children uint8
	cell     cell
	proof    proof
	plies    uint8 // from this move to the end of the proven game
	drawable bool  // whether a reply to it is a proven draw
}

// worth blends what the playouts and the outlook say of a move.
func (n *node) worth() int64 { return int64(n.mean) + int64(n.outlook) }

// record counts one more result.
func (n *node) record(result points) {
	n.visits++
	n.points += result
	n.estimate()
}

// estimate sets mean and doubt. Its floating point is the same everywhere: each
// step is exactly rounded, and there is no sum to fuse with a product.
func (n *node) estimate() {
	share := 1 / float64(n.visits+imagined)
	n.mean = score(float64(n.points+imagined*draw) * share * (unit / float64(win)))
	n.doubt = score(math.Sqrt(share) * unit)
}

// prove settles n, and sinks its mean so that no more playouts are spent on it.
func (n *node) prove(p proof, plies uint8) {
	n.proof, n.plies = p, plies
	n.mean, n.outlook = math.MinInt32, trust*(score(n.result())-score(draw))
}

// result returns the points of a proven move.
func (n *node) result() points { return points(n.proof - provenLoss) }

// chance returns the expected score, which is 0 or 1 only if proven.
func (n *node) chance() float64 {
	if n.proof != unproven {
		return float64(n.result()) / float64(win)
	}
	return float64(n.points+imagined*draw) / float64(n.visits+imagined) / float64(win)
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
	return n.atLeast() > other.atLeast()
}

// atLeast returns the lower end of a move's worth, so that a lucky few playouts do not decide.
func (n *node) atLeast() int64 {
	if n.proof == provenDraw {
		return drawn
	}
	return n.worth() - int64(n.doubt)
}
