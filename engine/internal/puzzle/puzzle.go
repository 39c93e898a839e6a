// Package puzzle makes and solves "win in N" puzzles. N counts one side's own moves, the winning one included.
//
// Its lengths are exact, which the computer's are not. It runs a depth-limited AND/OR search, deepened a move at a
// time, that leaves a move out only where the rules show that it cannot matter. Each kind of board gives its reasons.
//
// A puzzle is a position from a game between two simulated players. Work is counted in positions and not in time, and
// the computer's searches play no part, so a seed gives the same puzzle on every device and however those are tuned.
package puzzle

import (
	"math/rand/v2"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// MaxWin is the length of the longest puzzle. Each move more multiplies the work by about the number of legal moves.
const MaxWin = 5

const (
	// maxGames and makeBudget end a search for a puzzle that a variant may not have.
	maxGames   = 2_000
	makeBudget = 2_000_000
	// gameBudget is the positions searched in one game before a new one is the better bet.
	gameBudget = 100_000
	// findBudget is the positions in which a win must show itself. Ruling one out takes far more, and is not needed.
	findBudget = 15_000
	// checkBudget is the positions in which its first moves must be judged, so that they do not keep a player waiting.
	checkBudget = 100_000
	// Of a puzzle's naturalMoves most natural first moves, maxAnswers may be right.
	naturalMoves, maxAnswers = 20, 2
	// For variety, each of a game's first openingPlies is any of the openingMoves most natural.
	openingPlies, openingMoves = 3, 9
)

// Make returns a game in which the side to move wins in exactly win moves, from 1 to MaxWin.
func (s *Solver) Make(v *tictactoe.Variant, win int, seed uint64) (tictactoe.Game, error) {
	s.begin(move.Query{Game: tictactoe.New(v)})
	random := rand.New(rand.NewPCG(seed, uint64(win)))
	for games := 0; games < maxGames && s.nodes < makeBudget; games++ {
		if game, found := s.findIn(s.selfPlay(v, random), win); found {
			return game, nil
		}
	}
	return tictactoe.Game{}, ErrNotFound
}

// findIn returns a game as it stood when it was a puzzle. Ruling out a long win is slow, so it works back
// from the end, and looks for one only where the same side's next turn had a shorter one.
func (s *Solver) findIn(game tictactoe.Game, win int) (earlier tictactoe.Game, found bool) {
	promising := [2]bool{true, true}
	for ply, end := game.Ply()-1, s.nodes+gameBudget; ply > 0 && s.nodes < end; ply-- {
		earlier = game.Rewind(ply)
		s.allow(findBudget)
		shorter := s.length(earlier.Position, win-1) > 0
		if !shorter && promising[ply&1] && s.length(earlier.Position, win) == win && s.takesFinding(earlier.Position, win) {
			return earlier, true
		}
		promising[ply&1] = shorter
	}
	return earlier, false
}

// selfPlay returns a game between two casual players. They like natural moves, always see a win
// in one for either side, mostly see a win in two, and miss what lies deeper.
func (s *Solver) selfPlay(v *tictactoe.Variant, random *rand.Rand) tictactoe.Game {
	length := v.MoveLimit()
	if v.MarksKept() > 0 {
		length /= 3 // So that no puzzle turns on the limit.
	}
	s.allow(gameBudget)
	game := tictactoe.New(v)
	for !game.Over() && game.Ply() < length {
		moves := s.ranked(game.Position)
		moves.jitter(random)
		if game.Ply() < openingPlies {
			for range random.IntN(min(openingMoves, moves.count)) {
				moves.next()
			}
		}
		sight := min(1+random.IntN(3), 2)
		game, _ = game.Play(s.bestMove(game.Position, moves, sight)) // The move is a legal one.
	}
	return game
}

// takesFinding reports whether a win makes a puzzle: of the moves that a
// player would think of, few are right, and a wrong one does not lose on the spot.
func (s *Solver) takesFinding(p tictactoe.Position, win int) bool {
	s.allow(checkBudget)
	moves := s.ranked(p)
	tries, answers, decoys := min(moves.count, naturalMoves), 0, 0
	for range tries {
		switch next := p.After(moves.next()); {
		case s.lost(next, win-1):
			answers++
		case s.length(next, 1) == 0:
			decoys++
		}
		if s.stopped || answers > maxAnswers {
			return false
		}
	}
	return decoys > 0 && 2*answers < tries
}
