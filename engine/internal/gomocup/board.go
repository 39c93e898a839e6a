package gomocup

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// readSquare reads "X,Y", counted from 0, and the ",OWNER" that follows on a line of BOARD.
func (b *brain) readSquare(text string) (square tictactoe.Square, owner int, _ error) {
	if b.size == 0 {
		return 0, 0, errNotStarted
	}
	var x, y int
	if read, _ := fmt.Sscanf(strings.ReplaceAll(text, " ", ""), "%d,%d,%d", &x, &y, &owner); read < 2 || min(x, y) < 0 || max(x, y) >= b.size {
		return 0, 0, fmt.Errorf("%.40q is not a square of this board", text)
	}
	return tictactoe.Square(y*b.size + x), owner, nil
}

// readBoard reads marks up to DONE, and puts them in an order of play that leaves the brain to move.
func (b *brain) readBoard(lines *bufio.Scanner) (moves []tictactoe.Square, firstErr error) {
	var own, others []tictactoe.Square
	for lines.Scan() && !strings.EqualFold(strings.TrimSpace(lines.Text()), "DONE") {
		switch square, owner, err := b.readSquare(lines.Text()); {
		case strings.TrimSpace(lines.Text()) == "":
		case owner == 1:
			own = append(own, square)
		case owner == 2:
			others = append(others, square)
		default:
			firstErr = cmp.Or(firstErr, err, errors.New("each mark must be 1 or 2"))
		}
	}
	first, second := own, others
	switch len(others) - len(own) {
	case 0:
	case 1:
		first, second = others, own
	default:
		return nil, cmp.Or(firstErr, errors.New("there must be as many marks of 2 as of 1, or one more"))
	}
	for i, square := range first {
		if moves = append(moves, square); i < len(second) {
			moves = append(moves, second[i])
		}
	}
	return moves, firstErr
}
