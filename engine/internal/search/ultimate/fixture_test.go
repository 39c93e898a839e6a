package ultimate

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func newGame(tb testing.TB, moves ...tictactoe.Square) tictactoe.Game {
	tb.Helper()
	variant, err := tictactoe.Lookup("ultimate")
	if err != nil {
		tb.Fatal(err)
	}
	game, err := tictactoe.Replay(variant, moves)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// randomGame returns a finished game of random moves.
func randomGame(tb testing.TB, seed uint64) tictactoe.Game {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	var moves []tictactoe.Square
	for p := newGame(tb).Position; !p.Over(); {
		legal := p.Legal()
		moves = append(moves, legal[random.IntN(len(legal))])
		p = p.After(moves[len(moves)-1])
	}
	return newGame(tb, moves...)
}

// wantScore plays a match from the empty board, and fails if a scores less than a share of it.
func wantScore(t *testing.T, a, b arena.Player, games int, share float64) {
	t.Helper()
	score := arena.Play(a, b, func(*rand.Rand) tictactoe.Game { return newGame(t) }, games)
	t.Log(score)
	if score.Share() < share {
		t.Errorf("want at least %.0f%%", 100*share)
	}
}

func atLevel(level move.Level) arena.Player {
	return arena.Player{Choose: new(Player).Choose, Level: level}
}

// newcomer takes a small board when it can, or else blocks one, or else plays at random.
func newcomer() arena.Player {
	t := newTables()
	return arena.Player{Choose: func(q move.Query) move.Choice {
		p, legal := t.replay(q.Game.Moves()), q.Game.Legal()
		q.Random().Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
		for _, s := range []*side{p.mover(), p.opponent()} {
			for _, square := range legal {
				if board, place := tictactoe.BoardOf(square); t.completes(set(s.marks[board])).has(uint8(place)) {
					return move.Choice{Square: square}
				}
			}
		}
		return move.Choice{Square: legal[0]}
	}}
}

func atRandom() arena.Player {
	return arena.Player{Choose: func(q move.Query) move.Choice {
		legal := q.Game.Legal()
		return move.Choice{Square: legal[q.Random().IntN(len(legal))]}
	}}
}
