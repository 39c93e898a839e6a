//go:build arena

package five_test

import (
	"flag"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/five"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var fitGames = flag.Int("fit", 0, "fit weights.go to this many games")

// TestFit improves weights.go. Its rival is Hard with nine times the budget, which is why it
// lies outside the package: inarow imports five. About 500 games take a minute.
//
//	go test -tags arena -run TestFit -timeout 0 -v ./engine/internal/search/inarow/five -fit 5000
func TestFit(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("it rewrites weights.go, so it runs only with -fit")
	}
	var rival inarow.Player
	five.Fit(t, *fitGames, func(game tictactoe.Game, seed uint64) tictactoe.Square {
		var looks time.Duration // The clock counts the looks at it, so that the games repeat.
		clock := func() time.Duration { looks++; return looks }
		return rival.Choose(move.Query{Game: game, Level: move.Hard, Seed: seed, Think: 600, Elapsed: clock}).Square
	})
}
