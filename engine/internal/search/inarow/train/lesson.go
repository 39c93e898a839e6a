package train

import (
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A lesson is a position as the model sees it, and what came of it. In each pair the mover's comes first.
type lesson struct {
	counts [2][]count
	// result is the mover's score in the end, and soon their chance a few moves on.
	result, soon float32

	stance model.Stance
	// options are the moves that a search would list, with the one that it chose first. A lost position has none.
	options []option
}

// A count says on how many squares a side has one kind of shapes.
type count struct {
	kind  model.Kind
	times uint16
}

// An option is a move as its prior sees it: each side's kind on the square, and its span from each side's last move.
type option struct {
	kinds [2]model.Kind
	spans [2]uint8
}

// observe returns a lesson without its results, or nil if the position has a threat that no search would leave to an estimate.
func (p *selfPlayer) observe(position tictactoe.Position, choice move.Choice) *lesson {
	b, m := &p.board, p.player.Model
	b.Load(position)
	me := b.Turn()
	if wins := b.Wins(0).Or(b.Wins(1)); wins.Any() || b.CanFork(me) {
		return nil
	}
	m.Refresh(&p.accumulator, b)
	l := &lesson{stance: m.Evaluate(&p.accumulator, me).Stance(b.CanFork(me ^ 1))}
	l.counts = [2][]count{p.countKinds(me), p.countKinds(me ^ 1)}
	if choice.Chance > 0 {
		best := board.Square(choice.Square)
		options, others := []option{p.option(best)}, b.Candidates().And(b.Near()).Without(board.Only(best))
		for at := others.Pop(); at != board.None; at = others.Pop() {
			options = append(options, p.option(at))
		}
		l.options = slices.Clone(options) // without the spare capacity
	}
	return l
}

func (p *selfPlayer) countKinds(s board.Side) (counts []count) {
	var kinds []model.Kind
	empty := p.board.Empty()
	for at := empty.Pop(); at != board.None; at = empty.Pop() {
		kinds = append(kinds, p.accumulator.Kind(s, at))
	}
	slices.Sort(kinds)
	for i, kind := range kinds {
		if i == 0 || kind != kinds[i-1] {
			counts = append(counts, count{kind: kind})
		}
		counts[len(counts)-1].times++
	}
	return slices.Clone(counts)
}

func (p *selfPlayer) option(at board.Square) (o option) {
	for whose := range 2 {
		o.kinds[whose] = p.accumulator.Kind(p.board.Turn()^board.Side(whose), at)
		o.spans[whose] = uint8(model.Span(p.board.Size(), p.board.Earlier(1-whose), at))
	}
	return o
}
