//go:build arena

package five

import (
	"math/rand/v2"
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A turn is a move of a game, with what the search thought of the position before it.
type turn struct {
	played tictactoe.Square
	best   tictactoe.Square // or unsearched
	chance float64
	stray  bool // The move was made worse on purpose, so what followed says nothing of the position.
}

const unsearched tictactoe.Square = -1

// longestGame is the ply at which a game is called a draw. Hardly any is won later.
const longestGame = 64

// A Rival chooses the moves of one side in place of Expert.
type Rival func(game tictactoe.Game, seed uint64) tictactoe.Square

// practise has Expert play from a random opening until the result is plain: against itself, if rival is nil.
func practise(p *Player, rival Rival, v *tictactoe.Variant, random *rand.Rand) (turns []turn) {
	const nodes, strayOneIn = 5000, 7
	game := arena.Scatter(v, random.IntN(9), 2+random.IntN(3), random)
	for _, at := range game.Moves() {
		turns = append(turns, turn{played: at, best: unsearched})
	}
	for rivalSide := random.IntN(2); !game.Over() && game.Ply() < longestGame; {
		choice := ask(p, game, nodes, random.Uint64())
		next := turn{played: choice.Square, best: choice.Square, chance: choice.Chance}
		switch {
		case choice.Chance == 1 && choice.Nodes < nodes/4:
			return append(turns, next)
		case rival != nil && game.Ply()%2 == rivalSide && choice.Chance < 1:
			next.played = rival(game, random.Uint64())
		case rival == nil && random.IntN(strayOneIn) == 0:
			p.search.stray(&next, random)
		}
		turns = append(turns, next)
		game, _ = game.Play(next.played)
	}
	return turns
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
		result = lambda*result + (1-lambda)*t.chance
		if t.stray || t.chance == 0 || t.chance == 1 {
			result = t.chance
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
			if st, quiet := s.stance(); quiet && t.best != unsearched {
				visit(lesson{t, st, result[i], soon[i]})
			}
			s.visit(square(t.played))
		}
	}
}
