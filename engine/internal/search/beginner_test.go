package search_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// against returns the shares of games that a side wins and loses against Beginner. It plays at random if it has no level.
func against(v *tictactoe.Variant, side tictactoe.Mark, level *move.Level, games int) (won, lost float64) {
	var computer search.Computer
	random, outcomes := rand.New(rand.NewPCG(1, 2)), map[tictactoe.Mark]float64{}
	for range games {
		game := tictactoe.New(v)
		for !game.Over() {
			square := game.Legal()[random.IntN(len(game.Legal()))]
			query := move.Query{Game: game, Level: move.Beginner, Seed: random.Uint64(), Elapsed: func() time.Duration { return 0 }}
			if game.Turn() != side {
				square = computer.Choose(query).Square
			} else if level != nil {
				query.Level = *level
				square = computer.Choose(query).Square
			}
			game, _ = game.Play(square)
		}
		outcomes[game.Outcome().Winner()] += 1 / float64(games)
	}
	return outcomes[side], outcomes[side.Other()]
}

func TestRandomTapsUsuallyBeatBeginnerAtClassicButNotAlways(t *testing.T) {
	won, lost := against(tictactoe.Variants()[0], tictactoe.X, nil, 4000)
	if t.Logf("they win %.1f%% and lose %.1f%%", 100*won, 100*lost); won < 0.6 || lost < 0.1 {
		t.Error("want at least 60% won and 10% lost")
	}
}

func TestEasyBeatsBeginnerInEveryVariant(t *testing.T) {
	for _, v := range tictactoe.Variants() {
		wonAsX, lostAsX := against(v, tictactoe.X, new(move.Easy), 50)
		wonAsO, lostAsO := against(v, tictactoe.O, new(move.Easy), 50)
		won, lost := (wonAsX+wonAsO)/2, (lostAsX+lostAsO)/2
		if t.Logf("%s: Easy wins %.0f%% and loses %.0f%%", v.ID(), 100*won, 100*lost); won < 0.6 {
			t.Errorf("%s: want at least 60%% won", v.ID())
		}
	}
}
