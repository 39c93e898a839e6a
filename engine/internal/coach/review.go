package coach

import (
	"math"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// searchTime gets a review of 60 moves done in about ten seconds, on any device.
	searchTime = 130 * time.Millisecond
	// An estimate that falls by less than this may be noise.
	clearDrop = 0.2
	// A game can be lost by steps as small as this.
	slightDrop = 0.04
)

// An estimated error weighs its drop in percent, and more if it is proven to lose.
// A win in one, missed or allowed, outweighs those; and any error of the loser's outweighs the winner's.
const (
	provenWeight  = 50
	blunderWeight = 200
	losersWeight  = 300
)

// Grade is how good a move was.
type Grade int

// The grades.
const (
	// Good keeps the result that was there to be had.
	Good Grade = iota
	// Slower still wins, but not by the shortest way.
	Slower
	// Slip is one of the loser's moves that looks a little worse than the best.
	Slip
	// MissedWin gives up a win.
	MissedWin
	// Mistake gives the opponent a win, or a clearly better chance.
	Mistake
)

// A Verdict judges one move of a game.
type Verdict struct {
	Grade Grade
	// Best is the advice for the position before the move.
	Best Advice
	// Allowed is the opponent's answer, after an error that lets them force a win.
	Allowed *Advice
	// Chance is X's expected score after the move, from 0 to 1.
	Chance float64
	// Weight is 0 unless the move was an error. The game turned on the last of its weightiest moves.
	Weight int
}

// Judge returns the verdict on the move played after the first ply moves of q's game.
func (c *Coach) Judge(q move.Query, ply int) Verdict {
	before, after := q.Game.Rewind(ply), q.Game.Rewind(ply+1)
	judge := c.estimate
	if q.Game.Variant().Solved() {
		judge = c.exact
	}
	verdict := judge(q, before, after)
	if verdict.Weight > 0 && lostBy(q.Game, before.Turn()) {
		verdict.Weight += losersWeight
	}
	if verdict.Weight > 0 && verdict.Chance == 0 && !after.Over() {
		verdict.Allowed = new(c.answer(q, after))
	}
	if before.Turn() == tictactoe.O {
		verdict.Chance = 1 - verdict.Chance
	}
	return verdict
}

func lostBy(game tictactoe.Game, side tictactoe.Mark) bool {
	return game.Outcome().Winner() == side.Other()
}

// exact and estimate give Chance as the mover sees it.
func (c *Coach) exact(_ move.Query, before, after tictactoe.Game) Verdict {
	solution := c.Computer.Solution(before.Variant())
	square, _ := after.Last()
	best, played := solution.Value(before.Position), solution.MoveValue(before.Position, square)
	verdict := Verdict{Best: c.exactAdvice(before.Position), Chance: played.Chance()}
	switch {
	case played.Result < best.Result:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance()), 1
	case played.Chance() == 1 && played.Plies > best.Plies:
		verdict.Grade = Slower
	}
	return verdict
}

func (c *Coach) estimate(q move.Query, before, after tictactoe.Game) Verdict {
	square, _ := after.Last()
	best := c.search(q, before)
	verdict := Verdict{Best: estimatedAdvice(before.Position, best), Chance: 0.5}
	switch winner := after.Outcome().Winner(); {
	case !after.Over():
		verdict.Chance = 1 - c.search(q, after).Chance
	case winner == before.Turn():
		verdict.Chance = 1
	}
	drop := best.Chance - verdict.Chance
	// A win in one, passed up or allowed, is plain to see whatever the estimates say.
	passedUp := verdict.Best.Reason == Wins && !after.Over()
	allowed := len(winningSquares(after.Position)) > 0 && len(winningSquares(before.After(best.Square))) == 0
	switch {
	case square == best.Square:
	case passedUp && verdict.Chance == 1:
		verdict.Grade = Slower
	case passedUp || allowed && drop > 0:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance), blunderWeight
	case drop >= clearDrop && verdict.Chance == 0:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance), provenWeight+percent(drop)
	case drop >= clearDrop:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance), percent(drop)
	case drop >= slightDrop && lostBy(q.Game, before.Turn()):
		verdict.Grade, verdict.Weight = Slip, percent(drop)
	}
	return verdict
}

func (c *Coach) answer(q move.Query, game tictactoe.Game) Advice {
	if game.Variant().Solved() {
		return c.exactAdvice(game.Position)
	}
	return estimatedAdvice(game.Position, c.search(q, game))
}

func errorGrade(chanceBefore float64) Grade {
	if chanceBefore == 1 {
		return MissedWin
	}
	return Mistake
}

func percent(share float64) int { return int(math.Round(100 * share)) }

func (c *Coach) search(q move.Query, game tictactoe.Game) move.Choice {
	if game.Position != c.searched {
		elapsed := q.Elapsed
		started := elapsed()
		q.Game, q.Level, q.Elapsed = game, move.Expert, func() time.Duration { return elapsed() - started }
		if q.Think == 0 {
			q.Think = searchTime
		}
		c.searched, c.found = game.Position, c.Computer.Choose(q)
	}
	return c.found
}
