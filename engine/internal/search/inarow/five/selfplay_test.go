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
}

const unsearched tictactoe.Square = -1

// selfPlay has Expert play itself from a random opening, until the result is plain.
func selfPlay(p *Player, v *tictactoe.Variant, nodes int, random *rand.Rand) (turns []turn) {
	const strayOneIn, longest = 7, 80
	game := arena.Scatter(v, random.IntN(9), 2+random.IntN(4), random)
	for _, at := range game.Moves() {
		turns = append(turns, turn{played: at, best: unsearched})
	}
	for drawish := 0; !game.Over() && game.Ply() < longest && (drawish < 4 || game.Ply() < 36); {
		choice := ask(p, game, nodes, random.Uint64())
		turns = append(turns, turn{choice.Square, choice.Square, choice.Chance})
		if choice.Chance == 1 && choice.Nodes < nodes/4 {
			break
		}
		if drawish++; max(choice.Chance, 1-choice.Chance) > 0.52 {
			drawish = 0
		}
		// The search judges many positions that good play never reaches, so some moves are second-rate.
		s, last := p.search, &turns[len(turns)-1]
		if st, quiet := s.stance(); quiet && st != threatened && random.IntN(strayOneIn) == 0 {
			var l moveList
			s.list(&l, s.empty, st)
			for range min(2+random.IntN(1+random.IntN(16)), l.count) {
				stray, _ := l.next()
				last.played = tictactoe.Square(stray)
			}
		}
		game, _ = game.Play(last.played)
	}
	return turns
}

// stance returns the mover's stance, and whether the search would evaluate the position.
func (s *search) stance() (st stance, quiet bool) {
	s.stopped, s.nodes = false, 0
	fours, forks := s.threats(s.turn)
	_, against := s.threats(s.turn ^ 1)
	quiet = !s.wins(0).or(s.wins(1)).or(forks).any() && s.linkedFours(fours) == 0
	return stanceOf(int(s.estimate().score), against.any()), quiet
}

// results returns what came of each turn for its mover: the last estimate of the game,
// blended with those on the way to it as in TD(λ), which takes out much of the luck.
func results(turns []turn) []float64 {
	const lambda = 0.7
	all, result := make([]float64, len(turns)), turns[len(turns)-1].chance
	for i, t := range slices.Backward(turns) {
		result = lambda*result + (1-lambda)*t.chance
		if t.played != t.best || t.chance == 0 || t.chance == 1 {
			result = t.chance
		}
		all[i], result = result, 1-result
	}
	return all
}

// eachLesson visits the positions of some games that the search would evaluate, with each on the board in turn.
func (s *search) eachLesson(games [][]turn, visit func(t turn, result float64, st stance)) {
	random := rand.New(rand.NewPCG(0, 0))
	for _, turns := range games {
		s.load(nil, random)
		s.begin(move.Query{Nodes: budget})
		for i, result := range results(turns) {
			if st, quiet := s.stance(); quiet && turns[i].best != unsearched {
				visit(turns[i], result, st)
			}
			s.visit(square(turns[i].played))
		}
	}
}
