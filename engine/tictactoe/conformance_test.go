package tictactoe

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestEveryVariantConforms plays random games of each listed variant, checking what all must share.
func TestEveryVariantConforms(t *testing.T) {
	for _, v := range Variants() {
		t.Run(v.id, func(t *testing.T) {
			if found, err := Lookup(v.ID()); found != v {
				t.Errorf("Lookup finds another variant: %v", err)
			}
			if replay(t, v, v.Example()...).Ply() == 0 {
				t.Error("a variant needs an example")
			}
			rapid.Check(t, func(t *rapid.T) {
				game := New(v)
				for !game.Over() {
					checkLegalMoves(t, game)
					game = checkMove(t, game, rapid.SampledFrom(game.Legal()).Draw(t, "square"))
				}
				checkEnding(t, game)
			})
		})
	}
}

func checkLegalMoves(t *rapid.T, game Game) {
	legal := game.Legal()
	if len(legal) == 0 || !slices.IsSorted(legal) || game.Line() != nil || game.Ply() > MaxSquares {
		t.Fatalf("in play at move %d with legal moves %v and line %v", game.Ply(), legal, game.Line())
	}
	for square := Square(-1); int(square) <= game.Variant().Squares(); square++ {
		if _, err := game.Play(square); errors.Is(err, ErrIllegal) == slices.Contains(legal, square) {
			t.Fatalf("Play(%d) gives %v, but the legal moves are %v", square, err, legal)
		}
	}
}

func checkMove(t *rapid.T, game Game, square Square) Game {
	next, _ := game.Play(square)
	// A second line of play from the same game must not disturb the first.
	_, _ = game.Play(game.Legal()[0])
	if last, _ := next.Last(); last != square || next.At(square) != game.Turn() || next.Turn() != game.Turn().Other() {
		t.Fatalf("playing %d gives %q", square, picture(next.Position))
	}
	replayed, err := Replay(game.Variant(), next.Moves())
	if err != nil || replayed.Position != next.Position || next.Rewind(game.Ply()).Position != game.Position {
		t.Fatalf("the moves %v do not stand for the game: %v", next.Moves(), err)
	}
	return next
}

func checkEnding(t *rapid.T, game Game) {
	if _, err := game.Play(0); !errors.Is(err, ErrOver) || len(game.Legal()) != 0 {
		t.Fatalf("a finished game goes on: %v", err)
	}
	if won := game.Outcome() != Draw; won != (len(game.Line()) >= game.Variant().LineLength()) {
		t.Fatalf("outcome %v with line %v", game.Outcome(), game.Line())
	}
}
