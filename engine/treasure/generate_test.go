package treasure

import (
	"hash/fnv"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/treasure/internal/deduce"
)

var clueModes = []Mode{Small, Medium, Large, Expert}

func hunt(tb testing.TB, mode Mode, seed uint32) Game {
	tb.Helper()
	game, err := New(mode, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func followHints(t *testing.T, game Game) Game {
	t.Helper()
	for game.Outcome() == Playing {
		hint, found := game.Hint()
		next, err := game.Dig(hint.Square)
		if !found || err != nil || next.Outcome() == Bombed {
			t.Fatalf("on %q after %v the hint is %+v: found %t, %v", drawn(game), game.digs, hint, found, err)
		}
		game = next
	}
	return game
}

// drawn pictures a map: S is the start, $ the treasure and * a bomb.
func drawn(g Game) []string {
	size := g.layout.grid.Size
	rows := make([]string, size)
	for square := range size * size {
		symbol := " .$*"[g.layout.at(square)]
		if square == g.layout.start {
			symbol = 'S'
		}
		rows[square/size] += string(symbol)
	}
	return rows
}

func TestEveryMapFitsItsModeAndHintsWinItInPar(t *testing.T) {
	for mode, want := range map[Mode]struct{ size, bombs, steps, leastPar, mostPar, spare int }{
		Small:  {5, 5, 4, 6, 9, 3},
		Medium: {7, 10, 6, 9, 13, 4},
		Large:  {8, 14, 7, 12, 16, 4},
		Expert: {8, 16, 8, 15, 22, 4},
	} {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			seeds := uint32(2000)
			if testing.Short() {
				seeds = 50
			}
			for seed := range seeds {
				game := hunt(t, mode, seed)
				v, l := game.View(), game.layout
				if start := v.Tiles[l.start]; v.Size != want.size || l.bombs.Count() != want.bombs || !start.Dug || start.Bombs != 0 || start.Steps < want.steps ||
					v.Par < want.leastPar || v.Par > want.mostPar || v.GuessesLeft != v.Par+want.spare {
					t.Fatalf("seed %d: %q with par %d and %d guesses", seed, drawn(game), v.Par, v.GuessesLeft)
				}
				if end := followHints(t, game).View(); end.Outcome != Won || end.Digs != v.Par {
					t.Fatalf("seed %d: %v after %d digs, with par %d", seed, end.Outcome, end.Digs, v.Par)
				}
				if _, won := l.simulate(l.skill-1, 64, (*deduce.Knowledge).Best); won {
					t.Fatalf("seed %d: weaker reasoning solves %q", seed, drawn(game))
				}
			}
		})
	}
}

// A shared link must never change its map.
func TestSeedsKeepTheirMaps(t *testing.T) {
	for _, frozen := range []struct {
		mode Mode
		seed uint32
		par  int
		rows []string
	}{
		{Small, 1, 6, []string{"...S.", "*....", "....*", ".*...", ".**.$"}},
		{Medium, 123, 10, []string{"....*..", "*.**...", "....***", ".$.....", "...*...", "*....S.", ".*....."}},
		{Large, 4294967295, 14, []string{"*...*...", "*.......", ".*....*.", ".***...$", "...*..*.", "*......*", "...*..*.", ".S......"}},
		{Expert, 1, 20, []string{"..*..**.", ".......*", "...**...", "...*...*", "S.*....*", "....*..$", "....*.**", "..*...*."}},
		{DailySmall, 20261224, 7, []string{"..*..", "S.*.$", "....*", ".....", "...**"}},
		{DailyExpert, 20261224, 22, []string{"$*.*.*.*", "........", "*.**.*..", "........", "*....*.S", "........", ".....**.", ".**..**."}},
		{Daily, 20261224, 13, []string{"$..*...", ".....*.", "......*", "......*", "*.***.*", ".....*.", "S......"}},
	} {
		if game := hunt(t, frozen.mode, frozen.seed); !slices.Equal(drawn(game), frozen.rows) || game.layout.par != frozen.par {
			t.Errorf("%s %d is now %q with par %d", frozen.mode, frozen.seed, drawn(game), game.layout.par)
		}
	}
	for want, modes := range map[uint32][]Mode{1685722864: {Small, Medium, Large}, 1519629957: {Expert}, 1314251033: {DailySmall, Daily, DailyExpert}} {
		if got := digestOf(t, modes); got != want {
			t.Errorf("a hundred maps each of %v now digest to %d", modes, got)
		}
	}
}

func digestOf(t *testing.T, modes []Mode) uint32 {
	t.Helper()
	digest := fnv.New32a()
	for _, mode := range modes {
		for i := range 100 {
			seed := uint32(i)
			if mode.Daily() {
				seed = uint32(Date(2027_01_01).Add(i))
			}
			game := hunt(t, mode, seed)
			for _, row := range append(drawn(game), strconv.Itoa(game.layout.par)) {
				digest.Write([]byte(row))
			}
		}
	}
	return digest.Sum32()
}

// BenchmarkNewMap reports the median and the slowest of 1,000 seeds.
func BenchmarkNewMap(b *testing.B) {
	for _, mode := range clueModes {
		b.Run(string(mode), func(b *testing.B) {
			millis := make([]float64, 1000)
			for b.Loop() {
				for seed := range millis {
					started := time.Now()
					hunt(b, mode, uint32(seed))
					millis[seed] = time.Since(started).Seconds() * 1000
				}
			}
			slices.Sort(millis)
			b.ReportMetric(millis[len(millis)/2], "median-ms")
			b.ReportMetric(millis[len(millis)-1], "slowest-ms")
		})
	}
}
