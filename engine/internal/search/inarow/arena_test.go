//go:build arena

package inarow

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// drawnOpening returns fair openings that are also, on a board small enough to solve, a draw with best play.
func drawnOpening(v *tictactoe.Variant) arena.Opening {
	if v.Size() > 5 {
		return fairOpening(v)
	}
	exact := newSolver(v)
	return func(random *rand.Rand) tictactoe.Game {
		for {
			if game := fairOpening(v)(random); exact.value(game, tictactoe.X) == 0.5 {
				return game
			}
		}
	}
}

func match(t *testing.T, name string, a, b arena.Player, v *tictactoe.Variant, games int, target float64) {
	t.Run(v.ID()+"/"+name, func(t *testing.T) {
		score := arena.Play(a, b, drawnOpening(v), games)
		if t.Log(score); score.Share() < target {
			t.Errorf("want at least %.0f%%", 100*target)
		}
	})
}

func TestArenaLadder(t *testing.T) {
	// Four in a Row is a draw with best play, and Hard seldom loses it.
	targets := map[string]float64{"four": 0.5, "five": 0.75, "gomoku": 0.75}
	for _, v := range variants(t) {
		match(t, "Medium", computer(move.Medium), computer(move.Easy), v, 400, targets[v.ID()])
		match(t, "Hard", computer(move.Hard), computer(move.Medium), v, 400, targets[v.ID()])
		match(t, "Expert", computer(move.Expert), computer(move.Hard), v, 100, targets[v.ID()])
	}
}

func TestArenaNewcomerAgainstEasy(t *testing.T) {
	for _, v := range variants(t) {
		match(t, "newcomer", arena.Player{Choose: newcomer}, computer(move.Easy), v, 1000, 0.28)
	}
}

func TestArenaWinsByFours(t *testing.T) { testWinsByFours(t, 100) }

func TestArenaExactSolver(t *testing.T) { testAgainstSolver(t, 500) }
