package coach

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// timed gives a query a clock that moves on each time it is read, so that searches are short and repeat exactly.
func timed(game tictactoe.Game) move.Query {
	var now time.Duration
	return move.Query{Game: game, Think: 130 * time.Millisecond, Elapsed: func() time.Duration { now += 5 * time.Millisecond; return now }}
}

// review returns the verdicts on a game, and the ply of the one on which it turned, or -1.
func review(c *Coach, game tictactoe.Game) (verdicts []analysis.Verdict, turn int) {
	turn, weight := -1, 1
	for ply := range game.Ply() {
		verdicts = append(verdicts, c.Judge(timed(game), ply))
		if verdicts[ply].Weight >= weight {
			turn, weight = ply, verdicts[ply].Weight
		}
	}
	return verdicts, turn
}

func TestAnExactVerdictCallsOnlyAWorseResultAnError(t *testing.T) {
	c := newCoach()
	variants := []string{"classic", "misere"}
	if testing.Short() {
		variants = variants[:1]
	}
	for _, variant := range variants {
		eachPosition(t, variant, func(p pair) {
			for _, square := range p.Legal() {
				best, played, want := p.referee.best(), p.referee.score(square), analysis.Good
				switch {
				case best > 0 && played <= 0:
					want = analysis.MissedWin
				case best == 0 && played < 0:
					want = analysis.Mistake
				case played > 0 && played < best:
					want = analysis.Slower
				}
				game, _ := p.Play(square)
				got := c.Judge(move.Query{Game: game}, p.Ply())
				if allows := played < 0 && best >= 0 && !game.Over(); allows != (got.Allowed != nil) || allows && !isTrue(*got.Allowed, p.referee.play(square)) {
					t.Fatalf("%s %v allows %+v", variant, game.Moves(), got.Allowed)
				}
				if got.Grade != want || (got.Weight > 0) != (want == analysis.MissedWin || want == analysis.Mistake) {
					t.Fatalf("%s %v: %+v, want %v", variant, game.Moves(), got, want)
				}
			}
		})
	}
}

func TestAGameTurnsOnTheLosersLastError(t *testing.T) {
	for want, moves := range map[int][]tictactoe.Square{
		-1: {4, 0, 8, 2, 1, 7, 3, 5, 6},
		3:  {0, 4, 8, 2, 6, 3, 7},
		5:  {4, 1, 7, 0, 2, 3, 6},
	} {
		if _, turn := review(newCoach(), gameOf(t, "classic", moves...)); turn != want {
			t.Errorf("%v turned at ply %d, want %d", moves, turn, want)
		}
	}
}

// A blunder returns a move that throws the game away, if the position has one of its kind.
type blunder func(tictactoe.Position) (tictactoe.Square, bool)

// missBlock lets the opponent win at once, where that could be stopped.
func missBlock(p tictactoe.Position) (tictactoe.Square, bool) {
	fatal := slices.DeleteFunc(p.Legal(), func(s tictactoe.Square) bool { return len(winningSquares(p.After(s))) == 0 })
	if len(fatal) == 0 || len(fatal) == len(p.Legal()) || len(winningSquares(p)) > 0 {
		return 0, false
	}
	return fatal[0], true
}

// missWin passes up the only win in one, which the opponent can then take away.
func missWin(p tictactoe.Position) (tictactoe.Square, bool) {
	winning := winningSquares(p)
	for _, square := range p.Legal() {
		if len(winning) == 1 && square != winning[0] && (p.After(square).Allows(winning[0]) || p.Variant().Nested()) {
			return square, true
		}
	}
	return 0, false
}

// plant plays a sound game with one blunder in it. For a win to be missed, a
// block has to be missed first. It reports false unless the blunder decided the game.
func plant(t *testing.T, c *Coach, variant string, seed uint64, blunders ...blunder) (game tictactoe.Game, planted int, ok bool) {
	game = gameOf(t, variant)
	random := rand.New(rand.NewPCG(seed, 0))
	for !game.Over() {
		q := timed(game)
		q.Level, q.Seed = move.Expert, random.Uint64()
		choice := c.Computer.Choose(q)
		if len(blunders) > 0 && choice.Chance > 0.3 {
			if square, found := blunders[0](game.Position); found {
				choice.Square, planted, blunders = square, game.Ply(), blunders[1:]
			}
		}
		game, _ = game.Play(choice.Square)
	}
	return game, planted, len(blunders) == 0 && game.Outcome().Winner() != game.Rewind(planted).Turn()
}

func TestAReviewFindsAPlantedMistake(t *testing.T) {
	variants := []string{"four", "ultimate", "five"}
	if testing.Short() {
		variants = variants[:1]
	}
	for _, variant := range variants {
		for name, blunders := range map[string][]blunder{"block": {missBlock}, "win": {missBlock, missWin}} {
			t.Run(variant+" "+name, func(t *testing.T) {
				t.Parallel()
				c := newCoach()
				for seed, games := uint64(0), 0; games < 3; seed++ {
					if seed == 100 {
						t.Fatalf("only %d games had room for the mistake", games)
					}
					game, planted, ok := plant(t, c, variant, seed, blunders...)
					if !ok {
						continue
					}
					games++
					if verdicts, turn := review(c, game); turn != planted {
						t.Errorf("%v turned at ply %d, but ply %d has the mistake: %+v", game.Moves(), turn, planted, verdicts[planted])
					}
				}
			})
		}
	}
}

func TestASlowerWinOnALargeBoardIsNoMistake(t *testing.T) {
	game := gameOf(t, "five", 58, 0, 59, 10, 60, 120, 61, 110, 5, 57, 62)
	if verdict := newCoach().Judge(timed(game), 8); verdict.Grade != analysis.Slower || verdict.Weight != 0 {
		t.Errorf("%+v, want a slower win", verdict)
	}
}

func TestAGameLostLittleByLittleTurnsOnOneOfTheLosersMoves(t *testing.T) {
	game := gameOf(t, "ultimate", 0, 20, 78, 55, 4, 22, 75, 56, 8, 24, 72, 54, 9, 28, 3, 11, 43, 40, 50, 71, 35, 7, 12, 46, 67, 31, 5, 17, 33, 2, 6, 37)
	if _, turn := review(newCoach(), game); turn < 0 || !lostBy(game, game.Rewind(turn).Turn()) {
		t.Errorf("it turned at ply %d", turn)
	}
}

func TestAReviewDependsOnTheGameAlone(t *testing.T) {
	for _, variant := range []string{"ultimate", "five"} {
		forwards, backwards := newCoach(), newCoach()
		q := quick(playOut(t, forwards, variant, 1)) // It has no clock, so reading one would panic.
		var verdicts []analysis.Verdict
		for ply := range q.Game.Ply() {
			verdicts = append(verdicts, forwards.Judge(q, ply))
		}
		for ply, want := range slices.Backward(verdicts) {
			q.Seed++
			if got := backwards.Judge(q, ply); !reflect.DeepEqual(got, want) {
				t.Errorf("%s, ply %d: %+v, and then %+v", variant, ply, want, got)
			}
		}
	}
}

func TestAHintedMoveIsNotBlamedAsItIsPlayed(t *testing.T) {
	c := newCoach()
	for i, variant := range []string{"ultimate", "ultimate", "ultimate", "ultimate", "four"} {
		q := quick(gameOf(t, variant))
		q.Seed, q.Nodes = uint64(100*i+1), 64 // So few nodes that two searches often disagree.
		for ; !q.Game.Over(); q.Seed++ {
			q.Game, _ = q.Game.Play(c.Hint(q).Square)
		}
		for ply := range q.Game.Ply() {
			provenWin := c.Computer.Choose(move.Query{Game: q.Game.Rewind(ply), Level: move.Expert, Seed: uint64(100*i + 1 + ply), Nodes: q.Nodes}).Chance == 1
			if v := c.Judge(move.Query{Game: q.Game.Rewind(ply + 1), Nodes: q.Nodes}, ply); v.Weight > 0 && !provenWin {
				t.Errorf("%s %v, ply %d: %+v", variant, q.Game.Moves(), ply, v)
			}
		}
	}
}

func TestAGameDoesNotTurnOnABlunderMadeWhenItWasLost(t *testing.T) {
	c := newCoach()
	// O passes twice, and only then leaves an open three and a four unblocked.
	q := quick(gameOf(t, "five", 60, 0, 61, 10, 49, 110, 62, 120, 63, 5, 64))
	turn, weight := -1, 1
	for ply := range q.Game.Ply() {
		if v := c.Judge(q, ply); v.Weight >= weight {
			turn, weight = ply, v.Weight
		}
	}
	if turn != 1 && turn != 3 {
		t.Errorf("it turned at ply %d, want one of O's first two moves", turn)
	}
}

// wantConsistentReview holds a review's chances and verdicts to each other, and returns how many missed wins it has.
func wantConsistentReview(t *testing.T, q move.Query) (missedWins int) {
	t.Helper()
	c := newCoach()
	before := c.Judge(q, 0).Chance
	for ply := 1; ply < q.Game.Ply(); ply++ {
		v := c.Judge(q, ply)
		had, has := before, v.Chance
		if ply%2 == 1 {
			had, has = 100-had, 100-has
		}
		fine := v.Grade == analysis.Good || v.Grade == analysis.Slower
		for fault, found := range map[string]bool{
			"the mover's own move raises their chance":   has > had,
			"a clear fall is no error":                   fine && had-has > percent(clearDrop),
			"a forced win is let go without a word":      (had == 100 && has < 100) != (v.Grade == analysis.MissedWin),
			"an answer is called a win, but is not sure": v.Allowed != nil && has > 0,
		} {
			if found {
				t.Errorf("%s %v, move %d, from %d%% to %d%%, %s: %s", q.Game.Variant().ID(), q.Game.Moves(), ply+1, had, has, v.Grade, fault)
			}
		}
		if before = v.Chance; v.Grade == analysis.MissedWin {
			missedWins++
		}
	}
	return missedWins
}

func TestAReviewNeverContradictsItself(t *testing.T) {
	for _, variant := range []string{"ultimate", "four", "five", "gomoku"} {
		missedWins := 0
		for seed := range uint64(8) {
			missedWins += wantConsistentReview(t, move.Query{Game: playOut(t, newCoach(), variant, seed), Nodes: 500})
		}
		if missedWins == 0 {
			t.Errorf("no game of %s had a missed win", variant)
		}
	}
}

func TestAProofInOneSearchAndNotInTheNextIsNoContradiction(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs the full budget")
	}
	wantConsistentReview(t, move.Query{Game: gameOf(t, "ultimate", 40, 32, 7, 22, 77, 61, 12, 46, 66, 28, 14, 52, 68, 42, 37, 31, 21, 73, 57, 19, 76, 59, 17, 53,
		71, 51, 54, 18, 63, 27, 2, 6, 1, 4, 3, 20, 62, 8, 25, 67, 50, 78, 56, 24, 74, 80, 79, 75, 65, 30, 29, 26, 70, 69, 36, 47, 60, 45)})
}
