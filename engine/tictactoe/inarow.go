package tictactoe

// inARow is the plain rule: play on any empty square, and a line wins.
// Variants embed it and override what differs.
type inARow struct{}

func (inARow) open(p Position) squareSet { return firstSquares(p.variant.Squares()) }

func (inARow) settle(p Position) Position {
	switch {
	case p.madeLine():
		p.outcome = winFor(p.Turn().Other())
	case p.ply == p.variant.MoveLimit():
		p.outcome = Draw
	}
	return p
}

func (inARow) line(p Position) []Square {
	r := p.longestRun()
	squares := make([]Square, r.length)
	for i := range squares {
		squares[i] = r.start + Square(i*r.stride)
	}
	return squares
}

// A run is an unbroken row of one side's marks.
type run struct {
	start          Square
	stride, length int
}

func (p *Position) madeLine() bool { return p.longestRun().length >= p.variant.line }

// longestRun returns the longest run through the last square played, but for any that is too long to count.
func (p *Position) longestRun() run {
	var longest run
	for _, d := range [...]struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		behind, ahead := p.reach(-d.down, -d.right), p.reach(d.down, d.right)
		if length := behind + 1 + ahead; length > longest.length && (length <= p.variant.line || !p.variant.exactLine) {
			stride := d.down*p.variant.size + d.right
			longest = run{p.last() - Square(behind*stride), stride, length}
		}
	}
	return longest
}

// reach counts the marks that continue the last one in a direction.
func (p *Position) reach(down, right int) int {
	size, from := p.variant.size, int(p.last())
	row, column := from/size, from%size
	for count := 0; ; count++ {
		row, column = row+down, column+right
		if row < 0 || row >= size || column < 0 || column >= size || p.marks[row*size+column] != p.marks[from] {
			return count
		}
	}
}
