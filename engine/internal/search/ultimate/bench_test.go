package ultimate

import (
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
)

// The empty board is the slowest position, as its playouts are the longest.
func BenchmarkPlayouts(b *testing.B) {
	run := func(name string, choose func(move.Query) move.Choice) {
		b.Run(name, func(b *testing.B) {
			player, game := arena.Player{Choose: choose, Level: move.Expert}, newGame(b)
			playouts := 0
			for b.Loop() {
				playouts += player.Ask(game, uint64(playouts)).Nodes
			}
			b.ReportMetric(float64(playouts)/b.Elapsed().Seconds(), "playouts/s")
		})
	}
	run("expert", new(Player).Choose)
	run("baseline", newPlainUCT().choose)
}
