package inarow

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ticking returns a clock that gains a millisecond at each look.
func ticking() func() time.Duration {
	var now time.Duration
	return func() time.Duration {
		now += time.Millisecond
		return now
	}
}

func TestNeverMissesAWinInOneOrABlock(t *testing.T) {
	var p Player
	random := rand.New(rand.NewPCG(4, 0))
	for _, v := range variants(t) {
		for wins, blocks := 0, 0; min(wins, blocks) < samples(80, 15); {
			game := randomGame(v, random.IntN(v.Squares()), random)
			want := gridOf(game).wins(game.Turn())
			if len(want) > 0 {
				wins++
			} else if want = gridOf(game).wins(game.Turn().Other()); len(want) > 0 {
				blocks++
			} else {
				continue
			}
			for level := move.Easy; level <= move.Expert; level++ {
				think := []time.Duration{0, 1, 20 * time.Millisecond}[random.IntN(3)]
				choice := p.Choose(move.Query{Game: game, Level: level, Seed: random.Uint64(), Think: think, Elapsed: ticking()})
				if !slices.Contains(want, int(choice.Square)) {
					t.Fatalf("%s, level %d, after %v: played %d, want one of %v", v.ID(), level, game.Moves(), choice.Square, want)
				}
			}
		}
	}
}

// testAgainstSolver asks every level about random positions of Four in a Row.
// All must be right when they are certain, and Expert must keep the best result.
func testAgainstSolver(t *testing.T, positions int) {
	v, random := variant(t, "four"), rand.New(rand.NewPCG(5, 0))
	exact, player := newSolver(v), computer(move.Easy)
	proofs := map[float64]int{}
	for seed := range uint64(positions) {
		game := randomGame(v, 1+random.IntN(12), random)
		for player.Level = move.Easy; player.Level <= move.Expert; player.Level++ {
			choice := player.Ask(game, seed)
			got := exact.value(after(game, choice.Square), game.Turn())
			if choice.Chance == 0 || choice.Chance == 1 {
				if proofs[choice.Chance]++; choice.Chance != got {
					t.Errorf("level %d after %v: %+v is really worth %v", player.Level, game.Moves(), choice, got)
				}
			}
			if player.Level == move.Expert && got != exact.value(game, game.Turn()) {
				t.Errorf("after %v, Expert's %d gives away the best result", game.Moves(), choice.Square)
			}
		}
	}
	t.Logf("%d positions, with %d wins and %d losses proven", positions, proofs[1], proofs[0])
	if proofs[0] == 0 || proofs[1] == 0 {
		t.Error("want proofs of both kinds")
	}
}

func TestAgreesWithAnExactSolverOnFour(t *testing.T) { testAgainstSolver(t, samples(25, 5)) }

func TestAQueryHasOneAnswerWhateverCameBefore(t *testing.T) {
	used := computer(move.Easy)
	game := fairOpening(variant(t, "gomoku"))(rand.New(rand.NewPCG(6, 0)))
	for _, used.Level = range []move.Level{move.Expert, move.Easy, move.Hard, move.Hard, move.Medium, move.Expert} {
		if got, want := used.Ask(game, 7), computer(used.Level).Ask(game, 7); got != want {
			t.Errorf("level %d: got %+v, and from a new player %+v", used.Level, got, want)
		}
		used.Ask(randomGame(variant(t, "four"), 12, rand.New(rand.NewPCG(6, 0))), 0)
	}
}

func TestSeedsVaryTheGames(t *testing.T) {
	for _, v := range variants(t) {
		for level := move.Easy; level <= move.Expert; level++ {
			var p Player
			seen := map[tictactoe.Position]bool{}
			for seed := range uint64(12) {
				game := tictactoe.New(v)
				for range 4 {
					game = after(game, p.Choose(move.Query{Game: game, Level: level, Seed: seed, Elapsed: ticking()}).Square)
				}
				if seen[game.Position] = true; len(seen) == 6 {
					break
				}
			}
			if len(seen) < 6 {
				t.Errorf("%s, level %d: 12 seeds gave %d openings", v.ID(), level, len(seen))
			}
		}
	}
}

func TestThinkReplacesTheBudget(t *testing.T) {
	var p Player
	v := variant(t, "five")
	for _, game := range []tictactoe.Game{tictactoe.New(v), puzzle(v, 9, rand.New(rand.NewPCG(8, 0)))} {
		if c := p.Choose(move.Query{Game: game, Level: move.Expert, Think: time.Millisecond, Elapsed: ticking()}); c.Nodes > 2*pollEvery {
			t.Errorf("out of time at once, it searched %d positions", c.Nodes)
		}
	}
	if c := p.Choose(move.Query{Game: tictactoe.New(v), Level: move.Hard, Think: time.Second, Elapsed: ticking()}); c.Nodes < 1000*pollEvery {
		t.Errorf("it stopped with time left, after %d positions", c.Nodes)
	}
}

func TestChanceDoesNotSeeSaw(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many games")
	}
	var p Player
	var swing, moves float64
	for seed := range uint64(6) {
		game := fairOpening(variant(t, "five"))(rand.New(rand.NewPCG(seed, 0)))
		for before := 0.0; !game.Over() && game.Ply() < 30; {
			choice := p.Choose(move.Query{Game: game, Level: move.Expert, Seed: seed, Elapsed: ticking()})
			if choice.Chance == 0 || choice.Chance == 1 {
				break
			}
			if before > 0 { // The two sides' chances should come to one.
				swing, moves = swing+before+choice.Chance-1, moves+1
			}
			game, before = after(game, choice.Square), choice.Chance
		}
	}
	if t.Logf("the mover's chance is overstated by %.3f over %.0f moves", swing/moves/2, moves); moves < 50 || math.Abs(swing/moves/2) > 0.02 {
		t.Error("want at most 0.02, over 50 moves or more")
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	var p Player
	q := move.Query{Game: tictactoe.New(variant(t, "gomoku")), Level: move.Expert, Nodes: 20_000}
	p.Choose(q)
	if allocations := testing.AllocsPerRun(5, func() { p.Choose(q) }); allocations > 2 {
		t.Errorf("a search made %v allocations; want only those of its random numbers", allocations)
	}
}

func TestPlaysEveryShapeOfBoard(t *testing.T) {
	player := computer(move.Hard)
	for _, size := range []int{4, 15, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}[:samples(12, 2)] {
		for length := 3; length <= min(size, tictactoe.MaxLine); length++ {
			v, err := tictactoe.Unlisted(size, length, (size+length)%2 == 0)
			if err != nil {
				t.Fatal(err)
			}
			game := tictactoe.New(v)
			for !game.Over() {
				game = after(game, player.Ask(game, 0).Square)
			}
			// Three in a row is an easy win on any of these boards, and a whole side is easily blocked.
			if length == 3 && game.Outcome() != tictactoe.XWins || length == size && game.Outcome() != tictactoe.Draw {
				t.Errorf("size %d, length %d: %v after %v", size, length, game.Outcome(), game.Moves())
			}
		}
	}
}

// Hard scores about 90%, and Medium more. At that strength, 40 games fall short of 70% less than once in 1,000.
func TestHardBeatsMediumBeatsEasy(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many games")
	}
	for _, level := range []move.Level{move.Medium, move.Hard} {
		if score := arena.Play(computer(level), computer(level-1), fairOpening(variant(t, "five")), 40); score.Share() < 0.7 {
			t.Errorf("level %d scored %v against the one below", level, score)
		}
	}
}
