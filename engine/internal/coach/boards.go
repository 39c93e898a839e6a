package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Reasons and faults in Ultimate.

// partners returns the other two places of each line through a place, among squares or boards alike.
func partners(place int) (pairs [][2]int) {
	for _, line := range [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if i := slices.Index(line[:], place); i >= 0 {
			pairs = append(pairs, [2]int{line[(i+1)%3], line[(i+2)%3]})
		}
	}
	return pairs
}

// winsBoard reports whether side's mark on a square would win its small board.
func winsBoard(p tictactoe.Position, square tictactoe.Square, side tictactoe.Mark) bool {
	board, place := tictactoe.BoardOf(square)
	return p.At(square) == tictactoe.Empty && slices.ContainsFunc(partners(place), func(pair [2]int) bool {
		return p.At(board.Square(pair[0])) == side && p.At(board.Square(pair[1])) == side
	})
}

// threatensBoard reports whether a move makes the mover's first threat to win its small board.
func threatensBoard(p tictactoe.Position, square tictactoe.Square) bool {
	board, _ := tictactoe.BoardOf(square)
	after, had, has := p.After(square), false, false
	for place := range tictactoe.Boards {
		had = had || winsBoard(p, board.Square(place), p.Turn())
		has = has || winsBoard(after, board.Square(place), p.Turn())
	}
	return has && !had
}

// linesUp reports whether a square's board is in a line with one that the mover has won and one still open.
func linesUp(p tictactoe.Position, square tictactoe.Square) bool {
	board, _ := tictactoe.BoardOf(square)
	return slices.ContainsFunc(partners(int(board)), func(pair [2]int) bool {
		a, b := p.BoardOutcome(tictactoe.Board(pair[0])), p.BoardOutcome(tictactoe.Board(pair[1]))
		return a.Winner() == p.Turn() && b == tictactoe.Playing || b.Winner() == p.Turn() && a == tictactoe.Playing
	})
}

func boardsInPlay(p tictactoe.Position) (n int) {
	for board := range tictactoe.Board(tictactoe.Boards) {
		if p.InPlay(board) {
			n++
		}
	}
	return n
}

func boardReason(p tictactoe.Position, square tictactoe.Square) analysis.Reason {
	switch {
	case winsBoard(p, square, p.Turn()):
		return analysis.TakesBoard
	case winsBoard(p, square, p.Turn().Other()):
		return analysis.SavesBoard
	case threatensBoard(p, square):
		return analysis.ThreatensBoard
	}
	return analysis.Strongest
}

// boardFaults lists the faults of a move that gets the given answer, the gravest first.
func boardFaults(p tictactoe.Position, square, answer tictactoe.Square) (faults []analysis.Fault) {
	after := p.After(square)
	if boardsInPlay(after) > 1 {
		faults = append(faults, analysis.GivesFreeMove)
	}
	switch reason := boardReason(after, answer); {
	case reason == analysis.TakesBoard && linesUp(after, answer):
		faults = append(faults, analysis.GivesLineBoard, analysis.GivesBoard)
	case reason == analysis.TakesBoard:
		faults = append(faults, analysis.GivesBoard)
	case reason == analysis.SavesBoard:
		faults = append(faults, analysis.AllowsBlock)
	case reason == analysis.ThreatensBoard:
		faults = append(faults, analysis.AllowsThreat)
	}
	return faults
}
