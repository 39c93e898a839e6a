package tictactoe

var ultimate = declare(Variant{
	id:      "ultimate",
	example: []Square{40, 30, 10, 32, 16, 31, 13, 60, 0, 1, 4, 12, 37},
	size:    9,
	line:    3,
	rules:   nestedBoards{},

	search:       UltimateSearch,
	presentation: SmallBoards,
})

// A Board numbers one of Ultimate's small boards from 0, row by row.
type Board int

// Boards is how many small boards there are, and how many squares each has.
const Boards = 9

// BoardOf returns the small board that holds a square of Ultimate's grid, and the square's place, 0 to 8, within it.
func BoardOf(square Square) (board Board, place int) {
	row, column := int(square)/9, int(square)%9
	return Board(row/3*3 + column/3), row%3*3 + column%3
}

// Square returns the square at a place within b.
func (b Board) Square(place int) Square {
	return Square((int(b)/3*3+place/3)*9 + int(b)%3*3 + place%3)
}

// BoardOutcome returns how a small board of Ultimate stands.
func (p Position) BoardOutcome(b Board) Outcome { return p.boards[b] }

// SentTo returns the one small board of Ultimate in which the next move must
// be played. It reports false where any open board will do.
func (p Position) SentTo() (Board, bool) {
	_, place := BoardOf(p.last())
	return Board(place), p.variant.Nested() && p.ply > 0 && !p.Over() && p.boards[place] == Playing
}

// InPlay reports whether the next move of Ultimate may be made in a small board.
func (p Position) InPlay(b Board) bool {
	sentTo, sent := p.SentTo()
	return !p.Over() && p.boards[b] == Playing && (!sent || sentTo == b)
}

type nestedBoards struct{}

var boardSquares = func() (sets [Boards]squareSet) {
	for square := range Square(Boards * Boards) {
		board, _ := BoardOf(square)
		sets[board].add(square)
	}
	return sets
}()

func (nestedBoards) open(p Position) (squares squareSet) {
	if board, sent := p.SentTo(); sent {
		return boardSquares[board]
	}
	for board, outcome := range p.boards {
		if outcome == Playing {
			squares.addAll(boardSquares[board])
		}
	}
	return squares
}

func (nestedBoards) settle(p Position) Position {
	board, _ := BoardOf(p.last())
	var squares [Boards]Outcome
	for place := range squares {
		squares[place] = winFor(p.marks[board.Square(place)])
	}
	p.boards[board], _ = gridOutcome(squares)
	p.outcome, _ = gridOutcome(p.boards)
	return p
}

// line gives the centre square of each board in the line.
func (nestedBoards) line(p Position) []Square {
	const centre = 4
	_, line := gridOutcome(p.boards)
	return []Square{Board(line[0]).Square(centre), Board(line[1]).Square(centre), Board(line[2]).Square(centre)}
}

var threes = [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// gridOutcome decides a 3×3 grid from its parts, whether those are squares or small boards.
func gridOutcome(parts [Boards]Outcome) (Outcome, [3]int) {
	for _, line := range threes {
		if held := parts[line[0]]; held.Winner() != Empty && held == parts[line[1]] && held == parts[line[2]] {
			return held, line
		}
	}
	for _, part := range parts {
		if part == Playing {
			return Playing, [3]int{}
		}
	}
	return Draw, [3]int{}
}
