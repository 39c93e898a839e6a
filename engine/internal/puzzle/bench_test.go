package puzzle_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/puzzle"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// BenchmarkMake makes a puzzle from each seed in turn.
func BenchmarkMake(b *testing.B) {
	var solver puzzle.Solver
	for _, v := range variants(b) {
		for win := 1; win <= protocol.LongestWin; win++ {
			b.Run(fmt.Sprintf("%s/%d", v.ID(), win), func(b *testing.B) {
				measure(b, &solver, func(i int) error {
					_, err := solver.Make(v, win, uint64(i), 0)
					return err
				})
			})
		}
	}
}

// BenchmarkSolve looks for a win of any length in the positions of some games. Most have none, which is the slowest answer.
func BenchmarkSolve(b *testing.B) {
	var solver puzzle.Solver
	for _, v := range variants(b) {
		b.Run(v.ID(), func(b *testing.B) {
			var positions []tictactoe.Game
			for seed := range uint64(20) {
				game, err := solver.Make(v, 2, seed, 0)
				if err != nil {
					b.Fatal(err)
				}
				positions = append(positions, game.Rewind(game.Ply()*int(5+seed%5)/10))
			}
			measure(b, &solver, func(i int) error {
				_, _, err := solver.Solve(move.Query{Game: positions[i%len(positions)]}, protocol.LongestWin)
				return err
			})
		})
	}
}

// measure reports the spread of the times as well as their mean, since a player waits for each one.
func measure(b *testing.B, solver *puzzle.Solver, ask func(i int) error) {
	b.Helper()
	var times []time.Duration
	nodes := 0
	for b.Loop() {
		started := time.Now()
		if err := ask(len(times)); err != nil {
			b.Fatal(err)
		}
		times, nodes = append(times, time.Since(started)), nodes+solver.Nodes()
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
	b.ReportMetric(float64(nodes)/float64(len(times)), "nodes/op")
}
