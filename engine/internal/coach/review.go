package coach

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// An estimate that falls by less than this may be noise.
	clearDrop = 0.2
	// A game can be lost by steps as small as this.
	slightDrop = 0.04
)

// The game turns on the loser's last clear error before it was lost, so all of those weigh the same.
// Other errors weigh less than 100. Any error of the loser's outweighs the winner's.
const (
	// A side with a lower chance than this has all but lost already.
	fightingChance = 0.3
	decisiveWeight = 200
	losersWeight   = 300
)

// Judge returns the verdict on the move played after the first ply moves of q's game. On a large board it rests on the moves after it too.
func (c *Coach) Judge(q move.Query, ply int) analysis.Verdict {
	before, after := q.Game.Rewind(ply), q.Game.Rewind(ply+1)
	lost := lostBy(q.Game, before.Turn())
	var verdict analysis.Verdict
	var chance float64
	if q.Game.Variant().Solved() {
		verdict, chance = c.exact(before, after)
	} else {
		verdict, chance = c.estimate(q, before, after, lost)
	}
	if verdict.Weight > 0 && lost {
		verdict.Weight += losersWeight
	}
	if verdict.Weight > 0 && chance == 0 && !after.Over() {
		verdict.Allowed = new(c.advise(after, func() move.Choice { return c.assessAnswer(q, after) }))
	}
	verdict.Chance = percentForX(before.Turn(), chance)
	return verdict
}

// assessAnswer returns the best answer to a move of q's game.
func (c *Coach) assessAnswer(q move.Query, after tictactoe.Game) move.Choice {
	if after.Ply() == q.Game.Ply() {
		return c.informedSearch(q, after.Ply(), proofsCarried)
	}
	return c.assess(q, after.Ply()).best
}

func lostBy(game tictactoe.Game, side tictactoe.Mark) bool {
	return game.Outcome().Winner() == side.Other()
}

// exact and estimate return a verdict, and the mover's expected score after the move.
func (c *Coach) exact(before, after tictactoe.Game) (analysis.Verdict, float64) {
	solution := c.Computer.Solution(before.Variant())
	square, _ := after.Last()
	best, played := solution.Value(before.Position), solution.MoveValue(before.Position, square)
	verdict := analysis.Verdict{Grade: analysis.Good, Best: c.exactAdvice(before.Position)}
	switch {
	case played.Result < best.Result:
		verdict.Grade, verdict.Weight = errorGrade(best.Chance()), 1
	case played.Chance() == 1 && played.Plies > best.Plies:
		verdict.Grade = analysis.Slower
	}
	return verdict, played.Chance()
}

// estimate points out slips only if the mover went on to lose.
func (c *Coach) estimate(q move.Query, before, after tictactoe.Game, lost bool) (analysis.Verdict, float64) {
	square, _ := after.Last()
	a := c.assess(q, before.Ply())
	best, had, chance := a.best, a.best.Chance, a.played
	verdict := analysis.Verdict{Grade: analysis.Good, Best: estimatedAdvice(before.Position, best)}
	if square == best.Square {
		return verdict, chance
	}
	// A win in one, passed up or allowed, is plain to see whatever the estimates say.
	passedUp, allowed := verdict.Best.Reason == analysis.Wins, allowsWin(after.Position, before.After(best.Square))
	least, drop := clearDrop, had-chance
	if lost {
		least = slightDrop
	}
	switch {
	case passedUp && chance == 1:
		verdict.Grade = analysis.Slower
	case passedUp, drop >= clearDrop && had >= fightingChance:
		verdict.Grade, verdict.Weight = errorGrade(had), decisiveWeight
	case drop >= clearDrop, had == 1, drop > 0 && (allowed || strays(before.Position, square) && !strays(before.Position, best.Square)):
		verdict.Grade, verdict.Weight = errorGrade(had), lesserWeight(had, drop)
	case drop >= least:
		verdict.Grade, verdict.Weight = analysis.Slip, lesserWeight(had, drop)
	}
	if verdict.Weight > 0 && verdict.Best.Reason != analysis.Wins && verdict.Best.Reason != analysis.Forks && !allowed {
		c.findFault(q, &verdict, before, after)
	}
	return verdict, chance
}

// lesserWeight discounts a drop by how far behind the mover was already.
func lesserWeight(had, drop float64) int { return max(1, percent(drop*min(1, 2*had))) }

func errorGrade(chanceBefore float64) analysis.Grade {
	if chanceBefore == 1 {
		return analysis.MissedWin
	}
	return analysis.Mistake
}

func percent(share float64) int { return int(math.Round(100 * share)) }

// percentForX turns one side's expected score into X's.
func percentForX(side tictactoe.Mark, chance float64) int {
	if side == tictactoe.O {
		chance = 1 - chance
	}
	return percent(chance)
}
