package deduce

import "math/bits"

// A Set holds squares, a bit each: bit 0 is the top left square, and the rows follow on.
type Set uint64

// Only returns the set of one square.
func Only(square int) Set { return 1 << square }

// Has reports whether square is in the set.
func (s Set) Has(square int) bool { return s>>square&1 == 1 }

// Count returns the number of squares.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// rest returns the set without its first square.
func (s Set) rest() Set { return s & (s - 1) }

// All yields the squares in ascending order.
func (s Set) All(yield func(int) bool) {
	for s != 0 && yield(s.First()) {
		s = s.rest()
	}
}

// Nth returns the square that has n before it.
func (s Set) Nth(n int) int {
	for range n {
		s = s.rest()
	}
	return s.First()
}

const (
	maxSize    = 8
	maxSquares = maxSize * maxSize
	maxSteps   = 2 * (maxSize - 1)
)

// A Grid is the geometry of a square map.
type Grid struct {
	Size    int
	Squares Set
	// left and right are the outer columns.
	left, right Set
	around      [maxSquares]Set
	rings       [maxSquares][maxSteps + 1]Set
	steps       [maxSquares][maxSquares]uint8
}

// NewGrid returns the grid with size squares along a side, up to 8.
func NewGrid(size int) *Grid {
	g := &Grid{Size: size}
	for row := range size {
		g.left |= Only(row * size)
		g.right |= Only(row*size + size - 1)
	}
	for from := range size * size {
		g.Squares |= Only(from)
		for to := range size * size {
			down, across := max(from/size-to/size, to/size-from/size), max(from%size-to%size, to%size-from%size)
			g.steps[from][to] = uint8(down + across)
			g.rings[from][down+across] |= Only(to)
			if max(down, across) == 1 {
				g.around[from] |= Only(to)
			}
		}
	}
	return g
}

// Steps returns how far apart two squares are, with no diagonals.
func (g *Grid) Steps(from, to int) int { return int(g.steps[from][to]) }

// Ring returns the squares that are exactly so many steps from square.
func (g *Grid) Ring(square, steps int) Set { return g.rings[square][steps] }

// Around returns the eight squares that touch square, or fewer at an edge.
func (g *Grid) Around(square int) Set { return g.around[square] }

// Near returns some squares together with all that touch them.
func (g *Grid) Near(squares Set) Set {
	squares |= (squares&^g.left)>>1 | (squares&^g.right)<<1
	return (squares | squares>>g.Size | squares<<g.Size) & g.Squares
}

// Gap returns the fewest steps from any square of one set to any of another.
func (g *Grid) Gap(from, to Set) (steps int) {
	for ; from&to == 0 && steps < maxSteps; steps++ {
		from |= (from&^g.left)>>1 | (from&^g.right)<<1 | from>>g.Size | from<<g.Size&g.Squares
	}
	return steps
}
