//go:build arena

package inarow

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A lesson is a quiet position from a game, with what came of it for the mover.
type lesson struct {
	moves  []tictactoe.Square
	best   tictactoe.Square // the search's move, or lost
	result float64
}

// lost stands for the best move where all are proven to lose.
const lost tictactoe.Square = -1

// selfPlay has Expert play short searches against itself. A lesson's result is the game's,
// blended with the estimates on the way to it as in TD(λ), which takes out much of the luck.
func selfPlay(v *tictactoe.Variant, games int) (lessons []lesson) {
	const budget, lambda, strayOneIn = 1000, 0.8, 10
	type turn struct {
		game          tictactoe.Game
		choice        move.Choice
		quiet, strays bool
	}
	var p Player
	for i := range uint64(games) {
		random := rand.New(rand.NewPCG(i, 1))
		game := scatter(v, 1+random.IntN(8), 2+random.IntN(4), random)
		var turns []turn
		for !game.Over() && game.Ply() < v.Squares()/2 {
			q := move.Query{Game: game, Level: move.Expert, Seed: random.Uint64(), Elapsed: func() time.Duration { return 0 }}
			s := p.load(q)
			s.begin(q)
			s.level.budget, s.budget = budget, budget
			now := turn{game: game, quiet: s.quiet()}
			now.choice = s.choose()
			// The search judges many positions that good play never reaches, so some moves are careless.
			at := now.choice.Square
			if now.strays = now.quiet && random.IntN(strayOneIn) == 0; now.strays {
				at = tictactoe.Square(s.greedyMove(random))
			}
			if turns = append(turns, now); now.choice.Chance == 1 {
				break
			}
			game = after(game, at)
		}
		result := turns[len(turns)-1].choice.Chance
		for _, turn := range slices.Backward(turns) {
			result = lambda*result + (1-lambda)*turn.choice.Chance
			if turn.strays || turn.choice.Chance == 0 {
				result = turn.choice.Chance
			}
			if turn.choice.Chance == 0 {
				turn.choice.Square = lost
			}
			if turn.quiet {
				lessons = append(lessons, lesson{turn.game.Moves(), turn.choice.Square, result})
			}
			result = 1 - result
		}
	}
	return lessons
}

// quiet reports whether the search would trust its evaluation of the position.
func (s *search) quiet() bool {
	return s.lacking(0, 1)+s.lacking(1, 1) == 0 && s.fork(0) == noSquare && s.fork(1) == noSquare &&
		s.linkedFours(s.fours(s.turn), 0, linkedFoursLimit) == 0
}
