package coach

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Tactics are found by playing moves through the rules, so they hold in any variant.

// fewOthers is how many other moves stand for "anywhere else". On 3×3 that is all of them.
const fewOthers = 8

func others(p tictactoe.Position, square tictactoe.Square) []tictactoe.Square {
	legal := slices.DeleteFunc(p.Legal(), func(s tictactoe.Square) bool { return s == square })
	return legal[:min(len(legal), fewOthers)]
}

func wins(p tictactoe.Position, square tictactoe.Square) bool {
	return p.Allows(square) && p.After(square).Outcome().Winner() == p.Turn()
}

// winningSquares returns where the side to move wins at once.
func winningSquares(p tictactoe.Position) []tictactoe.Square {
	mover := p.Turn()
	return slices.DeleteFunc(p.Legal(), func(square tictactoe.Square) bool { return p.After(square).Outcome().Winner() != mover })
}

// threatsLeft returns the squares, empty in p, on which the opponent still wins after a block.
func threatsLeft(p tictactoe.Position, block tictactoe.Square) (left []tictactoe.Square) {
	for _, square := range winningSquares(p.After(block)) {
		if p.At(square) == tictactoe.Empty {
			left = append(left, square)
		}
	}
	return left
}

// fork returns the two or more empty squares on which playing square threatens
// to win, if no reply stops them all.
func fork(p tictactoe.Position, square tictactoe.Square) []tictactoe.Square {
	if p.Variant().Nested() || !slices.Contains(mayFork(p), square) {
		return nil // In Ultimate, a threat is one only if the opponent sends you to it.
	}
	after := p.After(square)
	var squares []tictactoe.Square
	for _, reply := range after.Legal() {
		winning := winningSquares(after.After(reply))
		if len(winning) == 0 {
			return nil
		}
		squares = append(squares, slices.DeleteFunc(winning, func(s tictactoe.Square) bool { return after.At(s) != tictactoe.Empty })...)
	}
	slices.Sort(squares)
	if squares = slices.Compact(squares); len(squares) < 2 {
		return nil
	}
	return squares
}

func forkingSquares(p tictactoe.Position) []tictactoe.Square {
	return slices.DeleteFunc(mayFork(p), func(square tictactoe.Square) bool { return fork(p, square) == nil })
}

// forksStopped returns where the opponent could fork after another move, if
// after square they can neither fork nor win.
func forksStopped(p tictactoe.Position, square tictactoe.Square) []tictactoe.Square {
	if after := p.After(square); len(winningSquares(after)) > 0 || len(forkingSquares(after)) > 0 {
		return nil
	}
	for _, other := range others(p, square) {
		if forks := forkingSquares(p.After(other)); len(forks) > 0 {
			return forks
		}
	}
	return nil
}
