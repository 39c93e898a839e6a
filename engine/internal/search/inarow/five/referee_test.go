package five

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// This file judges positions by the rules themselves. It shares no code with the search.

func variant(t testing.TB) *tictactoe.Variant {
	t.Helper()
	v, err := tictactoe.Lookup("five")
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// samples returns how many cases a test tries: fewer under -short.
func samples(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

// winningMoves lists the mover's wins in one.
func winningMoves(p tictactoe.Position) []tictactoe.Square {
	return slices.DeleteFunc(p.Legal(), func(at tictactoe.Square) bool { return p.After(at).Outcome().Winner() != p.Turn() })
}

// threatsAfter lists the squares on which the mover would win next time, after a move that does not end the game.
func threatsAfter(p tictactoe.Position, at tictactoe.Square) (threats []tictactoe.Square) {
	p = p.After(at)
	// Playing on the opponent's last mark again changes nothing but the turn.
	theirs, _ := p.Earlier(1)
	return winningMoves(p.After(theirs))
}

// calmGame plays up to so many random moves that neither end the game nor leave a win in one.
func calmGame(v *tictactoe.Variant, plies int, random *rand.Rand) tictactoe.Game {
	game := tictactoe.New(v)
	for _, at := range slices.Repeat(random.Perm(v.Squares()), 2) {
		at := tictactoe.Square(at)
		if game.Ply() < plies && game.Allows(at) && (game.Ply() < 6 || len(threatsAfter(game.Position, at)) == 0) {
			game, _ = game.Play(at)
		}
	}
	return game
}

// forcesWin reports whether the mover wins within so many of its moves, against every defence.
func forcesWin(p tictactoe.Position, moves int) bool {
	return moves > 0 && slices.ContainsFunc(p.Legal(), func(at tictactoe.Square) bool { return mustLose(p.After(at), moves-1) })
}

// mustLose reports whether the mover has lost, or will within so many of the opponent's moves.
func mustLose(p tictactoe.Position, moves int) bool {
	if p.Over() || moves == 0 {
		return p.Outcome().Winner() == p.Turn().Other()
	}
	wins := winningMoves(p)
	return len(wins) == 0 && !slices.ContainsFunc(p.Legal(), func(at tictactoe.Square) bool {
		return len(winningMoves(p.After(at))) == 0 && !forcesWin(p.After(at), moves)
	})
}

func ask(p *Player, game tictactoe.Game, nodes int, seed uint64) move.Choice {
	return p.Choose(move.Query{Game: game, Seed: seed, Nodes: nodes, Impartial: true})
}
