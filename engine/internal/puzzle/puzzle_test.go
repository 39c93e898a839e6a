package puzzle_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func variants(tb testing.TB) []*tictactoe.Variant {
	tb.Helper()
	return []*tictactoe.Variant{lookup(tb, "vanishing"), lookup(tb, "ultimate"), lookup(tb, "four"), lookup(tb, "five"), lookup(tb, "gomoku")}
}

func lookup(tb testing.TB, id string) *tictactoe.Variant {
	tb.Helper()
	v, err := tictactoe.Lookup(id)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

func play(t *testing.T, game tictactoe.Game, moves ...tictactoe.Square) tictactoe.Game {
	t.Helper()
	game, err := tictactoe.Replay(game.Variant(), append(game.Moves(), moves...))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// A sample says how many puzzles of each length, from 1, to take of each variant.
type sample map[string][]int

func (s sample) each(t *testing.T, check func(t *testing.T, game tictactoe.Game, win int)) {
	t.Helper()
	var solver puzzle.Solver
	for _, v := range variants(t) {
		for i, count := range s[v.ID()] {
			t.Run(fmt.Sprintf("%s/%d", v.ID(), i+1), func(t *testing.T) {
				for seed := range uint64(count) {
					game, err := solver.Make(v, i+1, seed, 0)
					if err != nil {
						t.Fatalf("seed %d: %v", seed, err)
					}
					check(t, play(t, game), i+1)
				}
			})
		}
	}
}

func confirmLengths(t *testing.T, s sample) {
	t.Helper()
	var r referee
	s.each(t, func(t *testing.T, game tictactoe.Game, win int) {
		t.Helper()
		if got := r.length(game.Position, win); got != win || len(game.Legal()) < 2 {
			t.Errorf("%v is a win in %d by brute force, with %d legal moves", game.Moves(), got, len(game.Legal()))
		}
	})
}

func TestBruteForceConfirmsAPuzzlesLength(t *testing.T) {
	confirmLengths(t, sample{"vanishing": {4, 4, 4, 4, 2}, "ultimate": {4, 4, 4, 2, 1}, "four": {4, 4, 4, 2}, "five": {4, 4, 2}, "gomoku": {4, 2, 1}})
}

// confirmSolutions compares the two searches on the last positions of random games, which are cluttered with both sides' threats.
func confirmSolutions(t *testing.T, id string, games, limit int) {
	t.Helper()
	var solver puzzle.Solver
	var r referee
	lengths := make([]int, limit+1)
	for seed := range uint64(games) {
		game, random := tictactoe.New(lookup(t, id)), rand.New(rand.NewPCG(seed, 0))
		for !game.Over() {
			game = play(t, game, game.Legal()[random.IntN(len(game.Legal()))])
		}
		for ply := game.Ply(); ply >= game.Ply()/3; ply-- {
			earlier := game.Rewind(ply)
			got, _, err := solver.Solve(move.Query{Game: earlier}, limit)
			if want := r.length(earlier.Position, limit); got != want || err != nil {
				t.Fatalf("%s %v is a win in %d (%v), but in %d by brute force", id, earlier.Moves(), got, err, want)
			}
			lengths[got]++
		}
	}
	t.Logf("%s: positions by length, from none: %v", id, lengths)
	if slices.Contains(lengths, 0) {
		t.Errorf("%s: some length never arose", id)
	}
}

func TestNoWinIsMissedOrImagined(t *testing.T) {
	confirmSolutions(t, "vanishing", 20, 4)
	confirmSolutions(t, "ultimate", 8, 3)
	confirmSolutions(t, "four", 20, 3)
	confirmSolutions(t, "five", 2, 2)
	confirmSolutions(t, "gomoku", 1, 2)
}

func TestAWinAfterTheMoveLimitIsNoWin(t *testing.T) {
	var solver puzzle.Solver
	game := tictactoe.New(lookup(t, "vanishing"))
	// Neither side makes a line by going round these squares, but each passes up wins.
	for round := []tictactoe.Square{0, 1, 2, 3, 5, 4, 7, 8}; !game.Over(); {
		game = play(t, game, round[game.Ply()%len(round)])
	}
	cut := 0
	for ply := game.Ply() - 8; ply <= game.Ply(); ply++ {
		want, _, _ := solver.Solve(move.Query{Game: game.Rewind(ply - 16)}, protocol.LongestWin)
		if want > 0 && ply+2*want-1 > game.Ply() {
			want, cut = 0, cut+1
		}
		if got, _, err := solver.Solve(move.Query{Game: game.Rewind(ply)}, protocol.LongestWin); got != want || err != nil {
			t.Errorf("after %d moves it is a win in %d (%v), want %d", ply, got, err, want)
		}
	}
	if game.Outcome() != tictactoe.Draw || cut == 0 {
		t.Errorf("the game ended %v, and the limit cut off %d wins", game.Outcome(), cut)
	}
}

// checkLine holds a line to being the quickest win against the longest defence, with left of the winner's moves in it.
func checkLine(t *testing.T, r *referee, game tictactoe.Game, winner tictactoe.Mark, left int, line []tictactoe.Square) {
	t.Helper()
	for _, square := range line {
		if game.Turn() == winner {
			if got := r.length(game.Position, left); got != left {
				t.Errorf("the line %v passes through %v, a win in %d, want %d", line, game.Moves(), got, left)
			}
			left--
		}
		game = play(t, game, square)
	}
	if left != 0 || game.Outcome().Winner() != winner {
		t.Errorf("the line ends at %v, which is %v with %d moves left", game.Moves(), game.Outcome(), left)
	}
}

func TestEveryMoveIsJudgedAndAnswered(t *testing.T) {
	var solver puzzle.Solver
	var r referee
	s := sample{"vanishing": {3, 3, 3, 3}, "ultimate": {3, 3, 3}, "four": {3, 3, 3}, "five": {1, 1}, "gomoku": {1}}
	s.each(t, func(t *testing.T, game tictactoe.Game, win int) {
		t.Helper()
		got, line, err := solver.Solve(move.Query{Game: game}, protocol.LongestWin)
		if got != win || err != nil {
			t.Fatalf("%v is solved in %d (%v)", game.Moves(), got, err)
		}
		checkLine(t, &r, game, game.Turn(), win, line)
		for _, square := range game.Legal() {
			tried := play(t, game, square)
			got, line, err := solver.Try(move.Query{Game: tried}, win)
			switch right := r.loses(tried.Position, win-1); {
			case err != nil, right && got != win, !right && got != 0:
				t.Errorf("%v wins in %d (%v), but by brute force its being right is %t", tried.Moves(), got, err, right)
			case right:
				checkLine(t, &r, tried, game.Turn(), win-1, line)
			case tried.Over():
			case len(line) == 0 || len(line) > 5 || r.length(play(t, tried, line[0]).Position, win-1) != 0:
				t.Errorf("%v is not refuted by %v", tried.Moves(), line)
			default:
				play(t, tried, line...)
			}
		}
	})
}

func TestAQuickerWinThanAskedForIsRight(t *testing.T) {
	game := play(t, tictactoe.New(lookup(t, "five")), 60, 0, 61, 10, 62, 120, 63)
	if win, line, err := new(puzzle.Solver).Try(move.Query{Game: game}, 4); win != 2 || len(line) != 2 || line[0]+line[1] != 59+64 || err != nil {
		t.Errorf("an open four wins in %d by %v (%v), want 2, with one end blocked and the other played", win, line, err)
	}
}

func TestASeedPicksOnePuzzle(t *testing.T) {
	var used puzzle.Solver
	for _, v := range variants(t) {
		seen := map[string]bool{}
		const seeds = 10
		for seed := range uint64(seeds) {
			first, _ := used.Make(v, 3, seed, 0)
			again, _ := new(puzzle.Solver).Make(v, 3, seed, 0)
			if !slices.Equal(first.Moves(), again.Moves()) {
				t.Errorf("%s: seed %d gives %v, and then %v", v.ID(), seed, first.Moves(), again.Moves())
			}
			seen[fmt.Sprint(first.Moves())] = true
		}
		if len(seen) < seeds-1 {
			t.Errorf("%s: %d seeds give only %d puzzles", v.ID(), seeds, len(seen))
		}
	}
}

func TestASearchThatRunsOutOfTimeClaimsNothing(t *testing.T) {
	var solver puzzle.Solver
	game := play(t, tictactoe.New(lookup(t, "five")), 60, 61, 50, 49)
	q := move.Query{Game: game, Think: time.Second, Elapsed: func() time.Duration { return time.Minute }}
	for _, ask := range []func(move.Query, int) (int, []tictactoe.Square, error){solver.Solve, solver.Try} {
		if win, line, err := ask(q, protocol.LongestWin); win != 0 || line != nil || !errors.Is(err, puzzle.ErrUnsettled) {
			t.Errorf("it answers %d, %v and %v", win, line, err)
		}
	}
}

func TestTheSearchForAPuzzleThatDoesNotExistEnds(t *testing.T) {
	if game, err := new(puzzle.Solver).Make(lookup(t, "classic"), 5, 0, 0); !errors.Is(err, puzzle.ErrNotFound) {
		t.Errorf("Classic has a win in 5 after %v (%v)", game.Moves(), err)
	}
}

func TestNoPuzzleRepeatsWhileOthersRemain(t *testing.T) {
	var solver puzzle.Solver
	v, all := lookup(t, "vanishing"), map[string]bool{}
	for seed := range uint64(100) {
		game, _ := solver.Make(v, 5, seed, 0)
		all[game.ID()] = true
	}
	var seen []string
	for seed := uint64(1000); ; seed++ {
		game, err := solver.Make(v, 5, seed, 0, seen...)
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(seen, game.ID()) {
			break
		}
		seen = append(seen, game.ID())
	}
	if t.Logf("%d puzzles before a repeat", len(seen)); len(seen) < len(all) {
		t.Errorf("100 seeds give %d", len(all))
	}
}
