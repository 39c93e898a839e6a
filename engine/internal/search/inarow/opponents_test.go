package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func variant(t testing.TB, id string) *tictactoe.Variant {
	t.Helper()
	v, err := tictactoe.Lookup(id)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// samples returns how many cases a test tries: fewer under -short.
func samples(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

func computer(level move.Level) arena.Player {
	return arena.Player{Choose: new(Player).Choose, Level: level}
}

func after(game tictactoe.Game, at tictactoe.Square) tictactoe.Game {
	game, err := game.Play(at)
	if err != nil {
		panic(err)
	}
	return game
}

// fairOpening offsets the first move's advantage: X's first mark is on the edge,
// and O's within two squares of the centre, as is X's second.
func fairOpening(v *tictactoe.Variant) arena.Opening {
	return func(random *rand.Rand) tictactoe.Game {
		game, centre := tictactoe.New(v), v.Size()/2
		for game.Ply() < 3 {
			at := random.IntN(v.Squares())
			row, column := at/v.Size()-centre, at%v.Size()-centre
			ring := max(row, -row, column, -column)
			if game.Allows(tictactoe.Square(at)) && (game.Ply() == 0 && ring == centre || game.Ply() > 0 && ring <= 2) {
				game = after(game, tictactoe.Square(at))
			}
		}
		return game
	}
}

// randomGame plays up to plies random moves, and stops short of ending the game.
func randomGame(v *tictactoe.Variant, plies int, random *rand.Rand) tictactoe.Game {
	game := tictactoe.New(v)
	for range plies {
		legal := game.Legal()
		next := after(game, legal[random.IntN(len(legal))])
		if next.Over() {
			break
		}
		game = next
	}
	return game
}

// calmGame plays up to so many random moves that neither end the game nor leave a win in one.
func calmGame(v *tictactoe.Variant, plies int, random *rand.Rand) tictactoe.Game {
	game := tictactoe.New(v)
	for _, at := range slices.Repeat(random.Perm(v.Squares()), 2) {
		if next, err := game.Play(tictactoe.Square(at)); err == nil && game.Ply() < plies && len(gridOf(next).wins(game.Turn())) == 0 {
			game = next
		}
	}
	return game
}

// ask returns Expert's choice after some number of positions.
func ask(p *Player, game tictactoe.Game, nodes int) move.Choice {
	return p.Choose(move.Query{Game: game, Level: move.Expert, Nodes: nodes})
}

// newcomer models someone who has just learnt the rules. They take a win, block
// nine fours in ten and half of all threes, and otherwise add to their longest row.
func newcomer(q move.Query) move.Choice {
	g, length := gridOf(q.Game), q.Game.Variant().LineLength()
	random := rand.New(rand.NewPCG(q.Seed, uint64(q.Game.Ply())+1<<32))
	seesFour, seesThree := random.IntN(10) > 0, random.IntN(2) > 0
	return bestBy(q, func(at tictactoe.Square) int {
		mine, theirs := g.row(int(at), q.Game.Turn()), g.row(int(at), q.Game.Turn().Other())
		switch {
		case mine >= length:
			return 100
		case theirs >= length && seesFour:
			return 99
		case theirs == length-1 && seesThree:
			return 2*theirs - 1
		}
		return 2 * mine
	})
}

// bestBy chooses at random among the moves that score highest.
func bestBy(q move.Query, score func(tictactoe.Square) int) move.Choice {
	legal := q.Game.Legal()
	q.Random().Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	best, bestScore := legal[0], score(legal[0])
	for _, at := range legal[1:] {
		if s := score(at); s > bestScore {
			best, bestScore = at, s
		}
	}
	return move.Choice{Square: best}
}

func variants(t testing.TB) []*tictactoe.Variant {
	t.Helper()
	return []*tictactoe.Variant{variant(t, "four"), variant(t, "five"), variant(t, "gomoku")}
}

// linesOfFive are the variants that the trained model plays.
func linesOfFive(t testing.TB) []*tictactoe.Variant { return variants(t)[1:] }
