package ultimate

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (t *tables) legal(p *position) (cells []cell) {
	for _, board := range t.list(p.next) {
		for _, place := range t.list(p.free(board)) {
			cells = append(cells, cell{board, place})
		}
	}
	return cells
}

// wins reports whether a square wins the game, by the rules and not by the bitboards.
func wins(p tictactoe.Position, square tictactoe.Square) bool {
	return p.After(square).Outcome().Winner() == p.Turn()
}

func canWin(p tictactoe.Position) bool {
	return slices.ContainsFunc(p.Legal(), func(square tictactoe.Square) bool { return wins(p, square) })
}

func TestTheFastBoardAgreesWithTheRules(t *testing.T) {
	tables, start := newTables(), newGame(t)
	rapid.Check(t, func(t *rapid.T) {
		for game := start; !game.Over(); {
			game, _ = game.Play(rapid.SampledFrom(game.Legal()).Draw(t, "square"))
			p := tables.replay(game.Moves())

			var squares []tictactoe.Square
			for _, c := range tables.legal(&p) {
				squares = append(squares, c.square())
			}
			if slices.Sort(squares); !slices.Equal(squares, game.Legal()) {
				t.Fatalf("moves = %v, want %v", squares, game.Legal())
			}
			if p.lost != (game.Outcome().Winner() != tictactoe.Empty) {
				t.Fatalf("lost = %t, but the outcome is %v", p.lost, game.Outcome())
			}
			if got := tables.winningBoards(p.mover(), p.next) != 0; got != canWin(game.Position) {
				t.Fatalf("a win in one = %t, and the rules disagree", got)
			}
			for board := range uint8(tictactoe.Boards) {
				want := game.BoardOutcome(tictactoe.Board(board))
				got := [...]bool{p.open.has(board), p.sides[0].won.has(board), p.sides[1].won.has(board)}
				if got != [...]bool{want == tictactoe.Playing, want == tictactoe.XWins, want == tictactoe.OWins} {
					t.Fatalf("board %d is open, X's, O's: %v; want %v", board, got, want)
				}
			}
		}
	})
}

func TestTheKnownNumbersOfMoveSequences(t *testing.T) {
	tables := newTables()
	var count func(p position, counts []int)
	count = func(p position, counts []int) {
		for _, c := range tables.legal(&p) {
			if counts[0]++; len(counts) > 1 {
				after := p
				tables.play(&after, c)
				count(after, counts[1:])
			}
		}
	}
	want := []int{81, 720, 6_336, 55_080, 473_256, 4_020_960}
	got := make([]int, len(want))
	if count(tables.replay(nil), got); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheOddsOfASmallBoard(t *testing.T) {
	tables := newTables()
	for _, c := range []struct {
		name        string
		mine, yours set
		want        odds
	}{
		{"won", 0o007, 0o030, odds{mine: certain}},
		{"lost", 0o030, 0o007, odds{yours: certain}},
		{"drawn", 0o615, 0o162, odds{}},
		{"the last square wins for me alone", 0o161, 0o216, odds{mine: certain / 2}},
		{"the last square wins for either", 0o243, 0o530, odds{certain / 2, certain / 2}},
		{"two squares are left, and I need both", 0o245, 0o412, odds{mine: certain / 4}},
	} {
		if got := *tables.oddsOf(c.mine, c.yours); got != c.want {
			t.Errorf("%s: %v, want %v", c.name, got, c.want)
		}
	}
}
