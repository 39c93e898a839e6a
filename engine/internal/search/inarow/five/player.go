package five

import (
	"math"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const budget = 400_000 // positions for a move

// Plays reports whether an in-a-row variant is the one that this search is fitted to.
func Plays(v *tictactoe.Variant) bool { return v.Size() == size && v.LineLength() == length }

// A Player chooses moves. It reuses its buffers between queries, but no
// results. The zero value is ready; it is not safe for concurrent use.
type Player struct{ search *search }

// Choose returns Expert's move in a game that is not over. The query's level is not used.
func (p *Player) Choose(q move.Query) move.Choice {
	if p.search == nil {
		p.search = &search{evaluator: newEvaluator(&fitted)}
	}
	s := p.search
	s.load(q.Game.Moves(), q.Random())
	s.begin(q)
	at, score := s.run()
	return move.Choice{Square: tictactoe.Square(at), Chance: chance(score), Nodes: s.nodes + 1}
}

func (s *search) begin(q move.Query) {
	s.query, s.budget, s.nodes, s.stopped = q, budget, 0, false
	s.hash ^= s.table.Forget()
	s.root, s.drawn, s.history = s.ply, s.ply, [2][128]int16{}
	s.evaluator.draw(&s.charts[s.ply], &s.board)
}

// chance turns a score into an expected result. Only a proof may be shown as certain, even in whole percents.
func chance(score int) float64 {
	switch {
	case score > proven:
		return 1
	case score < -proven:
		return 0
	}
	return max(0.01, min(1/(1+math.Exp(-float64(score)/scoreUnit)), 0.99))
}
