package inarow

import (
	"math/rand/v2"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// BenchmarkExpert times a move early in the game, where Expert uses its whole budget.
func BenchmarkExpert(b *testing.B) {
	for _, v := range variants(b) {
		b.Run(v.ID(), func(b *testing.B) {
			expert, nodes, moves := computer(move.Expert), 0, 0
			games := []tictactoe.Game{tictactoe.New(v)}
			for seed := range uint64(3) {
				games = append(games, fairOpening(v)(rand.New(rand.NewPCG(seed, 0))))
			}
			for b.Loop() {
				for _, game := range games {
					nodes += expert.Ask(game, 0).Nodes
					moves++
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(moves), "ms/move")
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}
