package solved

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func gameOf(t *testing.T, variant string, moves ...tictactoe.Square) tictactoe.Game {
	t.Helper()
	v, err := tictactoe.Lookup(variant)
	if err != nil {
		t.Fatal(err)
	}
	game, err := tictactoe.Replay(v, moves)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// choices returns the moves that a level makes in a game, over many seeds.
func choices(s *Solution, game tictactoe.Game, level move.Level) map[tictactoe.Square]bool {
	seen := map[tictactoe.Square]bool{}
	for seed := range uint64(100) {
		seen[s.Choose(move.Query{Game: game, Level: level, Seed: seed}).Square] = true
	}
	return seen
}

// eachBoard visits every unfinished board that can follow game, once.
func eachBoard(game tictactoe.Game, seen map[state]bool, visit func(tictactoe.Game)) {
	if key := stateOf(&game.Position); !game.Over() && !seen[key] {
		seen[key] = true
		visit(game)
		for _, square := range game.Legal() {
			next, _ := game.Play(square)
			eachBoard(next, seen, visit)
		}
	}
}

// minimax is the textbook search, sharing nothing with the solver: a win
// scores 100 less its length, for the side that has just moved.
func minimax(p tictactoe.Position, known map[[9]tictactoe.Mark]int) int {
	if winner := p.Outcome().Winner(); p.Over() {
		return map[tictactoe.Mark]int{p.Turn().Other(): 100 - p.Ply(), p.Turn(): p.Ply() - 100}[winner]
	}
	var board [9]tictactoe.Mark
	for square := range board {
		board[square] = p.At(tictactoe.Square(square))
	}
	if _, found := known[board]; !found {
		best := math.MinInt
		for _, square := range p.Legal() {
			best = max(best, minimax(p.After(square), known))
		}
		known[board] = -best
	}
	return known[board]
}

// Every move being a best one covers the shortest win and the longest defence.
func checkExpertPlaysEveryBestMoveAndNoOther(t *testing.T, variant string) {
	t.Helper()
	s := Solve(gameOf(t, variant).Variant())
	start, known := gameOf(t, variant), map[[9]tictactoe.Mark]int{}
	if testing.Short() {
		start = gameOf(t, variant, 0, 1)
	}
	eachBoard(start, map[state]bool{}, func(game tictactoe.Game) {
		played, best := choices(s, game, move.Expert), -minimax(game.Position, known)
		for _, square := range game.Legal() {
			if isBest := minimax(game.After(square), known) == best; isBest != played[square] {
				t.Fatalf("after %v, square %d: best %t, played %t", game.Moves(), square, isBest, played[square])
			}
		}
	})
}

func TestClassicExpertPlaysEveryBestMoveAndNoOther(t *testing.T) {
	checkExpertPlaysEveryBestMoveAndNoOther(t, "classic")
}

// canBeBeaten tries every move against every reply that the level makes.
func canBeBeaten(s *Solution, start tictactoe.Game, level move.Level, side tictactoe.Mark) bool {
	seen := map[state]bool{}
	for games := []tictactoe.Game{start}; len(games) > 0; games = games[1:] {
		game := games[0]
		if game.Outcome().Winner() == side.Other() {
			return true
		}
		if game.Over() || seen[stateOf(&game.Position)] {
			continue
		}
		seen[stateOf(&game.Position)] = true
		squares := game.Legal()
		if game.Turn() == side {
			squares = slices.Collect(maps.Keys(choices(s, game, level)))
		}
		for _, square := range squares {
			next, _ := game.Play(square)
			games = append(games, next)
		}
	}
	return false
}

func TestOnlyExpertNeverLosesClassic(t *testing.T) {
	s := Solve(gameOf(t, "classic").Variant())
	start := gameOf(t, "classic")
	if value := s.Value(start.Position); value.Result != Draw {
		t.Errorf("best play gives %+v, want a draw", value)
	}
	if testing.Short() {
		start = gameOf(t, "classic", 0)
	}
	for _, side := range []tictactoe.Mark{tictactoe.X, tictactoe.O} {
		if canBeBeaten(s, start, move.Expert, side) {
			t.Errorf("Expert can lose as %v", side)
		}
	}
	if !canBeBeaten(s, start, move.Hard, tictactoe.O) {
		t.Error("Hard can never be trapped")
	}
}

func TestLevelsErrByNotSeeingAhead(t *testing.T) {
	s := Solve(gameOf(t, "classic").Variant())
	for _, situation := range []struct {
		name       string
		moves      []tictactoe.Square
		mistake    tictactoe.Square
		avoidsFrom move.Level
	}{
		{"XX. OO. X..: take the win", []tictactoe.Square{0, 3, 1, 4, 6}, 2, move.Easy},
		{"XX. .O. ...: block the line", []tictactoe.Square{0, 4, 1}, 3, move.Medium},
		{"X.. .O. ..X: a corner allows a fork", []tictactoe.Square{0, 4, 8}, 2, move.Hard},
		{"X.. ... ...: only the centre holds", []tictactoe.Square{0}, 2, move.Expert},
	} {
		for level := move.Easy; level <= move.Expert; level++ {
			errs := choices(s, gameOf(t, "classic", situation.moves...), level)[situation.mistake]
			if want := level < situation.avoidsFrom; errs != want {
				t.Errorf("%s: level %d errs: %t, want %t", situation.name, level, errs, want)
			}
		}
	}
}
