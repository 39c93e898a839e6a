// Package arena plays matches between computer players, for tests and
// benchmarks. It is no part of any program.
package arena

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A Player is a search and how it is asked.
type Player struct {
	Choose func(move.Query) move.Choice
	Level  move.Level
	// Think, if positive, is its time for each move. Otherwise its clock stands
	// still, so that it uses its level's whole budget and the games repeat exactly.
	Think time.Duration
}

// Ask returns the player's choice in a game.
func (p Player) Ask(game tictactoe.Game, seed uint64) move.Choice {
	started := time.Now()
	return p.Choose(move.Query{Game: game, Level: p.Level, Seed: seed, Think: p.Think, Elapsed: func() time.Duration {
		if p.Think == 0 {
			return 0
		}
		return time.Since(started)
	}})
}

// An Opening returns the position from which a pair of games starts.
type Opening func(*rand.Rand) tictactoe.Game

// Scatter plays a few random moves within reach of the centre. They must be too few to end the game.
func Scatter(v *tictactoe.Variant, marks, reach int, random *rand.Rand) tictactoe.Game {
	game, corner, width := tictactoe.New(v), v.Size()/2-reach, 2*reach+1
	for _, i := range random.Perm(width * width)[:marks] {
		game = after(game, tictactoe.Square((corner+i/width)*v.Size()+corner+i%width))
	}
	return game
}

func after(game tictactoe.Game, square tictactoe.Square) tictactoe.Game {
	next, err := game.Play(square)
	if err != nil {
		panic(fmt.Sprintf("after %v: %v", game.Moves(), err))
	}
	return next
}

// Play has a and b take each side of games/2 openings, and returns a's score.
func Play(a, b Player, opening Opening, games int) Score {
	var score Score
	for i := range uint64(games) {
		side := tictactoe.X + tictactoe.Mark(i%2)
		game := opening(rand.New(rand.NewPCG(i/2, 0)))
		for !game.Over() {
			player := b
			if game.Turn() == side {
				player = a
			}
			game = after(game, player.Ask(game, i).Square)
		}
		switch game.Outcome().Winner() {
		case side:
			score.Wins++
		case tictactoe.Empty:
			score.Draws++
		default:
			score.Losses++
		}
	}
	return score
}

// A Score is one player's results.
type Score struct{ Wins, Draws, Losses int }

func (s Score) games() float64 { return float64(s.Wins + s.Draws + s.Losses) }

// Share returns the fraction of the points won, a draw being half a point.
func (s Score) Share() float64 { return (float64(s.Wins) + float64(s.Draws)/2) / s.games() }

// String gives the share with its standard error, and the results.
func (s Score) String() string {
	variance := (float64(s.Wins)+float64(s.Draws)/4)/s.games() - s.Share()*s.Share()
	return fmt.Sprintf("%.1f%% ± %.1f over %.0f games (+%d =%d -%d)",
		100*s.Share(), 100*math.Sqrt(variance/s.games()), s.games(), s.Wins, s.Draws, s.Losses)
}
