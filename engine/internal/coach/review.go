package coach

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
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

// Judge returns the verdict on the move played after the first ply moves of q's game.
func (c *Coach) Judge(q move.Query, ply int) Verdict {
	before, after := q.Game.Rewind(ply), q.Game.Rewind(ply+1)
	judge := c.estimate
	if q.Game.Variant().Solved() {
		judge = c.exact
	}
	verdict, chance := judge(q, before, after)
	if verdict.Weight > 0 && lostBy(q.Game, before.Turn()) {
		verdict.Weight += losersWeight
	}
	if verdict.Weight > 0 && chance == 0 && !after.Over() {
		verdict.Allowed = new(c.advise(after, func() move.Choice { return c.search(q, after) }))
	}
	verdict.Chance = percentForX(before.Turn(), chance)
	return verdict
}

func lostBy(game tictactoe.Game, side tictactoe.Mark) bool {
	return game.Outcome().Winner() == side.Other()
}

// exact and estimate return a verdict, and the mover's expected score after the move.
func (c *Coach) exact(_ move.Query, before, after tictactoe.Game) (Verdict, float64) {
	solution := c.Computer.Solution(before.Variant())
	square, _ := after.Last()
	best, played := solution.Value(before.Position), solution.MoveValue(before.Position, square)
	verdict := Verdict{Grade: Good, Best: c.exactAdvice(before.Position)}
	switch {
	case played.Result < best.Result:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance()), 1
	case played.Chance() == 1 && played.Plies > best.Plies:
		verdict.Grade = Slower
	}
	return verdict, played.Chance()
}

func (c *Coach) estimate(q move.Query, before, after tictactoe.Game) (Verdict, float64) {
	square, _ := after.Last()
	best := c.search(q, before)
	verdict, chance := Verdict{Grade: Good, Best: estimatedAdvice(before.Position, best)}, 0.5
	switch winner := after.Outcome().Winner(); {
	case !after.Over():
		chance = 1 - c.search(q, after).Chance
	case winner == before.Turn():
		chance = 1
	}
	drop := best.Chance - chance
	// A win in one, passed up or allowed, is plain to see whatever the estimates say.
	passedUp := verdict.Best.Reason == Wins && !after.Over()
	allowed := len(winningSquares(after.Position)) > 0 && len(winningSquares(before.After(best.Square))) == 0
	switch {
	case square == best.Square:
	case passedUp && chance == 1:
		verdict.Grade = Slower
	case passedUp || allowed && drop > 0:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance), blunderWeight
	case drop >= clearDrop && chance == 0:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance), provenWeight+percent(drop)
	case drop >= clearDrop:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance), percent(drop)
	case drop >= slightDrop && lostBy(q.Game, before.Turn()):
		verdict.Grade, verdict.Weight = Slip, percent(drop)
	}
	return verdict, chance
}

func errorGrade(chanceBefore float64) Grade {
	if chanceBefore == 1 {
		return MissedWin
	}
	return Mistake
}

func percent(share float64) int { return int(math.Round(100 * share)) }

// percentForX turns one side's expected score into X's.
func percentForX(side tictactoe.Mark, chance float64) int {
	if side == tictactoe.O {
		chance = 1 - chance
	}
	return percent(chance)
}
