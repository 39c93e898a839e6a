package tictactoe

import (
	"maps"
	"slices"
	"testing"
)

func replay(t *testing.T, v *Variant, moves ...Square) Game {
	t.Helper()
	game, err := Replay(v, moves)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// walk visits p and every position that can follow it, once for each way of reaching it.
func walk(p Position, visit func(Position)) {
	visit(p)
	for _, square := range p.Legal() {
		walk(p.After(square), visit)
	}
}

func picture(p Position) []string {
	rows := make([]string, p.variant.size)
	for square := range Square(p.variant.Squares()) {
		rows[int(square)/p.variant.size] += string(".XO"[p.At(square)])
	}
	return rows
}

func TestClassicHasTheKnownNumberOfGames(t *testing.T) {
	outcomes, winsByMove := map[Outcome]int{}, map[int]int{}
	walk(New(classic).Position, func(p Position) {
		if p.Over() {
			outcomes[p.Outcome()]++
		}
		if p.Outcome().Winner() != Empty {
			winsByMove[p.Ply()]++
		}
	})
	if want := map[Outcome]int{XWins: 131_184, OWins: 77_904, Draw: 46_080}; !maps.Equal(outcomes, want) {
		t.Errorf("games by outcome = %v, want %v (255,168 in all)", outcomes, want)
	}
	if want := map[int]int{5: 1_440, 6: 5_328, 7: 47_952, 8: 72_576, 9: 81_792}; !maps.Equal(winsByMove, want) {
		t.Errorf("wins by move = %v, want %v", winsByMove, want)
	}
}

func TestClassicHasTheKnownNumberOfPositions(t *testing.T) {
	boards := map[[9]Mark]Outcome{}
	walk(New(classic).Position, func(p Position) { boards[[9]Mark(p.marks[:9])] = p.Outcome() })

	outcomes, shapes := map[Outcome]int{}, map[[9]Mark]bool{}
	for board, outcome := range boards {
		outcomes[outcome]++
		shapes[leastSymmetry(board)] = true
	}
	if len(boards) != 5_478 || len(shapes) != 765 {
		t.Errorf("%d positions, %d up to symmetry; want 5478 and 765", len(boards), len(shapes))
	}
	if want := map[Outcome]int{Playing: 5_478 - 958, XWins: 626, OWins: 316, Draw: 16}; !maps.Equal(outcomes, want) {
		t.Errorf("positions by outcome = %v, want %v", outcomes, want)
	}
}

// leastSymmetry flips and transposes by turns, which passes through all eight symmetries.
func leastSymmetry(board [9]Mark) [9]Mark {
	flip, transpose := [9]int{6, 7, 8, 3, 4, 5, 0, 1, 2}, [9]int{0, 3, 6, 1, 4, 7, 2, 5, 8}
	least := board
	for step := range 8 {
		before := board
		for to, from := range [...][9]int{flip, transpose}[step%2] {
			board[to] = before[from]
		}
		if slices.Compare(board[:], least[:]) < 0 {
			least = board
		}
	}
	return least
}

func TestALineOnTheLastSquareIsAWin(t *testing.T) {
	game := replay(t, classic, 0, 1, 2, 3, 4, 5, 7, 6, 8)
	if got, want := picture(game.Position), []string{"XOX", "OXO", "OXX"}; !slices.Equal(got, want) {
		t.Errorf("board = %q, want %q", got, want)
	}
	if game.Outcome() != XWins || !slices.Equal(game.Line(), []Square{0, 4, 8}) {
		t.Errorf("outcome %v along %v, want x along 0 4 8", game.Outcome(), game.Line())
	}
}
