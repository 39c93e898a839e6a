//go:build arena

package five

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A turn is a move of a game, with what the search thought of the position before it.
type turn struct {
	played  tictactoe.Square
	best    tictactoe.Square // or unsearched, as the opening and a rival's moves are
	outlook outlook
	chance  float64
	stray   bool // The move was made worse on purpose, so what followed says nothing of the position.
}

const unsearched tictactoe.Square = -1

// longestGame is the ply at which a game is called a draw. Hardly any is won later.
const longestGame = 64

// A Rival chooses the moves of one side in place of Expert.
type Rival func(game tictactoe.Game, seed uint64) tictactoe.Square

// practise has Expert play from a random opening until the result is plain: against itself, if rival is nil.
func practise(p *Player, rival Rival, v *tictactoe.Variant, random *rand.Rand) (turns []turn) {
	const nodes, strayOneIn = 10_000, 7
	game := arena.Scatter(v, random.IntN(9), 2+random.IntN(3), random)
	for _, at := range game.Moves() {
		turns = append(turns, turn{played: at, best: unsearched})
	}
	for rivalSide := random.IntN(2); !game.Over() && game.Ply() < longestGame && !becalmed(turns); {
		next := turn{best: unsearched, outlook: rivalToMove}
		if rival != nil && game.Ply()%2 == rivalSide {
			next.played = rival(game, random.Uint64())
		} else {
			choice := p.Choose(move.Query{Game: game, Seed: random.Uint64(), Nodes: nodes, Impartial: rival == nil})
			next = turn{played: choice.Square, best: choice.Square, outlook: p.search.outlook(), chance: choice.Chance}
			if next.proven() {
				return append(turns, next)
			}
			if rival == nil && random.IntN(strayOneIn) == 0 {
				p.search.stray(&next, random)
			}
		}
		turns = append(turns, next)
		game, _ = game.Play(next.played)
	}
	return turns
}

func (t turn) proven() bool { return t.chance == 0 || t.chance == 1 }

// becalmed reports whether a game has been level for so long that little is left to learn from it.
func becalmed(turns []turn) bool {
	const earliest, last, level = 26, 8, 0.04
	return len(turns) >= earliest && !slices.ContainsFunc(turns[len(turns)-last:], func(t turn) bool {
		return t.best != unsearched && math.Abs(t.chance-0.5) > level
	})
}

// stray plays a second-rate move in a quiet position, since the search judges many that good play never reaches.
func (s *search) stray(t *turn, random *rand.Rand) {
	if st, quiet := s.stance(); quiet && st != threatened {
		var l moveList
		s.list(&l, s.empty, st)
		for range min(2+random.IntN(1+random.IntN(16)), l.count) {
			at, _ := l.next()
			t.played = tictactoe.Square(at)
		}
		t.stray = t.played != t.best
	}
}

// stance returns the mover's stance, and whether the search would evaluate the position.
func (s *search) stance() (st stance, quiet bool) {
	s.stopped, s.nodes = false, 0
	fours, forks := s.threats(s.turn)
	_, against := s.threats(s.turn ^ 1)
	quiet = !s.wins(0).or(s.wins(1)).or(forks).any() && s.linkedFours(fours) == 0
	return stanceOf(int(s.estimate().score), against.any()), quiet
}

// results returns what came of each turn for its mover: the result of the game,
// blended with the estimates on the way to it as in TD(λ), which takes out much of the luck.
func results(turns []turn, lambda float64) []float64 {
	all, result := make([]float64, len(turns)), 0.5
	for i, t := range slices.Backward(turns) {
		switch {
		case t.best == unsearched:
		case t.stray, t.proven():
			result = t.chance
		case t.outlook == expertToMove: // It stands for the rival's turn too.
			result += (1 - lambda*lambda) * (t.chance - result)
		default:
			result += (1 - lambda) * (t.chance - result)
		}
		all[i], result = result, 1-result
	}
	return all
}

// A lesson is a turn and what came of it: in the end, and within a few moves.
type lesson struct {
	turn
	stance       stance
	result, soon float64
}

// eachLesson visits the positions of some games that the search would evaluate, with each on the board in turn.
func (s *search) eachLesson(games [][]turn, visit func(lesson)) {
	random := rand.New(rand.NewPCG(0, 0))
	for _, turns := range games {
		s.load(nil, random)
		s.begin(move.Query{Nodes: budget, Impartial: true})
		result, soon := results(turns, 0.93), results(turns, 0.7)
		for i, t := range turns {
			if st, quiet := s.stance(); quiet && (t.best != unsearched || t.outlook == rivalToMove) {
				visit(lesson{t, st, result[i], soon[i]})
			}
			s.visit(square(t.played))
		}
	}
}
