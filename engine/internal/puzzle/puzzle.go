// Package puzzle makes and solves "win in N" puzzles. N counts one side's own moves, the winning one included.
//
// Its lengths are exact, which the computer's are not. It runs a depth-limited AND/OR search, deepened a move at a
// time, that leaves a move out only where the rules show that it cannot matter. Each kind of board gives its reasons.
//
// A puzzle is a position from a game between two simulated players. Which one depends only on the seed, on the order in which
// those players think of moves, and on exact answers. No limit on work plays a part, so a stronger search changes no puzzle.
package puzzle

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// maxGames ends the search for a puzzle, as a small board has only so many.
	maxGames = 4_000
	// Of a puzzle's naturalMoves most natural first moves, maxAnswers may be right.
	naturalMoves, maxAnswers = 20, 2
	// For variety, each of a game's first openingPlies is any of the openingMoves most natural.
	openingPlies, openingMoves = 3, 9
)

// Make returns a game in which the side to move wins in exactly win moves, from 1 to protocol.LongestWin. A seed gives a series
// of different ones. It passes over those whose IDs are to be avoided, and skip more. If that leaves none, it takes the one earliest in avoid.
func (s *Solver) Make(v *tictactoe.Variant, win int, seed uint64, skip int, avoid ...string) (tictactoe.Game, error) {
	s.begin(move.Query{Game: tictactoe.New(v)})
	s.limit = math.MaxInt
	random := rand.New(rand.NewPCG(seed, uint64(win)))
	known, passedOver := map[string]finding{}, map[string]tictactoe.Game{}
	for range maxGames {
		game, found := s.findIn(s.selfPlay(v, random), win, known)
		if !found {
			continue
		}
		if _, again := passedOver[game.ID()]; !again && !slices.Contains(avoid, game.ID()) {
			if skip--; skip < 0 {
				return game, nil
			}
		}
		passedOver[game.ID()] = game
	}
	for _, id := range avoid {
		if game, found := passedOver[id]; found {
			return game, nil
		}
	}
	return tictactoe.Game{}, ErrNotFound
}

// A finding is what is known of a position. On a small board the same few come up again and again.
type finding uint8

const unknown, shorterWin, noPuzzle, isPuzzle finding = 0, 1, 2, 3

// findIn returns a game as it stood when it was a puzzle. Ruling out a long win is slow, so it works back from the end, and
// looks for one only where the same side's next turn had a shorter one. It stops once neither side has had one for a turn.
func (s *Solver) findIn(game tictactoe.Game, win int, known map[string]finding) (earlier tictactoe.Game, found bool) {
	promising := [2]bool{true, true}
	for ply := game.Ply() - 1; ply > 0 && (promising[0] || promising[1]); ply-- {
		earlier = game.Rewind(ply)
		id := earlier.ID()
		if known[id] == unknown && s.length(earlier.Position, win-1) > 0 {
			known[id] = shorterWin
		} else if known[id] == unknown && promising[ply&1] {
			known[id] = noPuzzle
			if s.takesFinding(earlier.Position, win) {
				known[id] = isPuzzle
			}
		}
		if known[id] == isPuzzle && promising[ply&1] {
			return earlier, true
		}
		promising[ply&1] = known[id] == shorterWin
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

// takesFinding reports whether a position with no shorter win is a puzzle: of the moves that a
// player would think of, one or two are right, and a wrong one does not lose on the spot.
func (s *Solver) takesFinding(p tictactoe.Position, win int) bool {
	moves := s.ranked(p)
	tries, answers, decoys := min(moves.count, naturalMoves), 0, 0
	for range tries {
		switch next := p.After(moves.next()); {
		case s.lost(next, win-1):
			answers++
		case s.length(next, 1) == 0:
			decoys++
		}
		if answers > maxAnswers {
			return false
		}
	}
	return answers > 0 && decoys > 0 && 2*answers < tries
}
