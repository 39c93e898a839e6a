package five

const (
	size    = 11
	length  = 5 // of a winning row
	squares = size * size
	lines   = 2*size + 2*(2*size-1) // rows, columns and diagonals: as many as a word has bits
)

// A square is a byte, so that indexing an array of 256 needs no bounds check.
type square = uint8

// noSquare is off the board.
const noSquare square = 255

// A side is 0 for X and 1 for O.
type side uint8

// A pattern is the contents of a line as a number in base three, with a digit for each place: 1 if it
// is empty, 2 for X and 3 for O. With no digit 0, lines of different lengths never share a pattern.
type pattern int32

// patterns counts those of every length of line: 1 + 3 + … + 3¹¹.
const patterns = (177147*3 - 1) / 2

// A crossing is where a line passes through a square.
type crossing struct {
	line, place uint8
	digit       pattern // what an X here adds to the line's pattern
}

// A geometry relates squares to lines.
type geometry struct {
	crossings [256][4]crossing // by square and direction
	squareAt  [lines][16]square
	blank     [lines]pattern
}

func (g *geometry) layOut() {
	inside := func(row, column int) bool { return min(row, column) >= 0 && max(row, column) < size }
	var line uint8
	for direction, d := range [...]struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for first := range squares {
			row, column := first/size, first%size
			if inside(row-d.down, column-d.right) {
				continue
			}
			for c := (crossing{line: line, digit: 1}); inside(row, column); row, column = row+d.down, column+d.right {
				g.crossings[row*size+column][direction] = c
				g.squareAt[line][c.place] = square(row*size + column)
				g.blank[line] += c.digit
				c.place, c.digit = c.place+1, 3*c.digit
			}
			line++
		}
	}
}

// A lineTable has both sides' readings of every pattern. It takes 8 MB, and is filled in as patterns arise.
type lineTable [patterns][2]reading

func (l *lineTable) lookUp(p pattern) *[2]reading {
	if l[p][0].shapes&known == 0 {
		l.fill(p)
	}
	return &l[p]
}

func (l *lineTable) fill(p pattern) {
	var places [3]uint16 // by digit
	for place, rest := uint16(1), p; rest > 0; place, rest = place<<1, (rest-1)/3 {
		places[(rest-1)%3] |= place
	}
	l[p] = [2]reading{read(places[1], places[0]), read(places[2], places[0])}
}
