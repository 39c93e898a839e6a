package solved

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// horizons lists, for each level, how many moves ahead it may see on a turn;
// one entry is drawn each time. One move ahead sees a win, two a block,
// four a fork, and six the opening move that allows one.
var horizons = [...][]int{
	move.Easy:   {1, 1, 2},
	move.Medium: {2},
	move.Hard:   {4, 6, 6},
	move.Expert: {math.MaxInt},
}

// Choose plays the best move that the level can see. Results beyond its
// horizon look like draws, so it errs as a person does.
func (s *Solution) Choose(q move.Query) move.Choice {
	p, level, random := q.Game.Position, q.Level, q.Random()
	horizon := horizons[level][random.IntN(len(horizons[level]))]
	var choice move.Choice
	bestRank, totalWeight := math.MinInt, 0
	for _, square := range p.Legal() {
		value := s.MoveValue(p, square)
		rank := value.Rank()
		if value.Plies > horizon {
			rank = Value{Result: Draw}.Rank()
		}
		if rank < bestRank {
			continue
		}
		if rank > bestRank {
			bestRank, totalWeight = rank, 0
		}
		weight := 1
		if level != move.Expert && !p.Variant().LineLoses() {
			weight = moveWeight(p, square)
		}
		totalWeight += weight
		if random.IntN(totalWeight) < weight {
			choice = move.Choice{Square: square, Chance: value.Chance()}
		}
	}
	return choice
}

var lines = [8][3]tictactoe.Square{
	{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
}

// moveWeight biases the choice among equal moves towards natural ones:
// squares on open lines, and most of all lines that the mover has begun.
func moveWeight(p tictactoe.Position, square tictactoe.Square) int {
	total := 1
	for _, line := range lines {
		var marks [3]int
		through := false
		for _, s := range line {
			marks[p.At(s)]++
			through = through || s == square
		}
		if through && marks[p.Turn().Other()] == 0 {
			total += 2 + 4*marks[p.Turn()]
		}
	}
	return total
}
