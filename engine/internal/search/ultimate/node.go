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

const (
	// imagined draws are added to every node's results, so that the first few do not sway it.
	imagined = 3
	// trust weighs a move's outlook against the mean of its playouts.
	trust = 1.25
)

// A node is a move in the tree. Its results are those of the side that plays it.
type node struct {
	// mean and doubt follow from points and visits. They are kept because
	// a node is compared with its siblings far more often than it changes.
	mean, doubt float32
	// outlook is the judgement at sight of the leaf to which best play below it leads.
	outlook  float32
	points   points
	visits   uint32
	first    uint32 // where its children start in the pool
	children uint8
	cell     cell
	proof    proof
	plies    uint8 // from this move to the end of the proven game
}

// newNode returns a move that is yet to be tried.
func newNode(c cell) node { return node{cell: c, mean: 0.5, doubt: sqrt(1.0 / imagined)} }

// worth blends what the playouts and the outlook say of a move. Here and
// elsewhere, converting a product forbids a fused multiply-add, which rounds differently.
func (n *node) worth() float32 { return n.mean + float32(trust*n.outlook) }

// record counts one more result.
func (n *node) record(result points) {
	n.visits++
	n.points += result
	share := 1 / float32(n.visits+imagined)
	n.mean = float32(n.points+imagined*draw) * share / float32(win)
	n.doubt = sqrt(share)
}

// prove settles n, and fixes its mean so that a lost move is never tried again.
func (n *node) prove(p proof, plies uint8) {
	n.proof, n.plies = p, plies
	n.mean, n.doubt, n.outlook = float32(n.result())/float32(win), 0, float32(n.result())-float32(draw)
	if p == provenLoss {
		n.mean = -math.MaxFloat32
	}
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
	// The lower end of each estimate, so that a lucky few playouts do not decide.
	return n.worth()-n.doubt > other.worth()-other.doubt
}

// sqrt is rounded exactly, and so alike on every processor, which math.Log is not.
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
