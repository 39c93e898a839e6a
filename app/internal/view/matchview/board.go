package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// position returns what the board shows, with whatever the coach has marked on it.
func (s *Screen) position() (tictactoe.Position, []board.Cell) {
	if l := s.Match.Coach.Sideline(); l != nil {
		return ghostLine(l.From.Position, l.Moves[:l.Shown])
	}
	if r, reviewing := s.review(); reviewing {
		return r.position()
	}
	p := s.Match.Position().Position
	marked := cells(p)
	markOutcomes(marked, s.Match.Coach.Outcomes())
	if advice := s.Match.Coach.Hint(); advice != nil {
		markAdvice(marked, *advice)
	}
	return p, marked
}

func (s *Screen) board(p tictactoe.Position, cells []board.Cell) app.UI {
	closed := s.Match.Elsewhere() && s.Match.Waiting()
	s.owners = [...]string{tictactoe.X: portrait(s.Match.Player(tictactoe.X)), tictactoe.O: portrait(s.Match.Player(tictactoe.O))}
	for i := range cells {
		cells[i].Closed = (cells[i].Closed || closed) && !s.explainsHint()
		s.setOwner(&cells[i])
	}
	b := s.plainBoard(&p, cells, s.Match.Waiting())
	b.OnPress, b.OnPreview = s.press, s.previewPress
	return b
}

// plainBoard is what a game's board and a puzzle's have in common.
func (s *Screen) plainBoard(p *tictactoe.Position, cells []board.Cell, waiting bool) *board.Board {
	b := &board.Board{
		Label:     words.Say("match.board", words.Args{"variant": names.Variant(p.Variant())}),
		Class:     "turn-" + p.Turn().String() + " outcome-" + p.Outcome().String() + ui.When(hasGhosts(cells), " imagined"),
		Size:      p.Variant().Size(),
		Cells:     cells,
		Waiting:   waiting,
		Numbered:  s.Settings.Numbers,
		SecondTap: s.Settings.SecondTap,
		Ghost:     p.Turn().String(),
		Caption:   whyEnded(*p),
		Overlay:   func() []app.UI { return s.overlay(*p) },
		Preview:   &s.preview,
	}
	presenterOf(*p).decorate(s, b, *p)
	return b
}

// setOwner puts beside a cell's mark the character of whoever plays it.
func (s *Screen) setOwner(cell *board.Cell) {
	switch cell.Mark {
	case tictactoe.X.String():
		cell.Owner = s.owners[tictactoe.X]
	case tictactoe.O.String():
		cell.Owner = s.owners[tictactoe.O]
	default:
		cell.Owner = ""
	}
}

func (s *Screen) press(index int) {
	square, p := tictactoe.Square(index), s.Match.Position().Position
	switch coach := &s.Match.Coach; {
	case coach.Review() != nil:
		p, _ = s.position()
		s.explainRefusal(p, square)
		coach.Try(square)
	case s.explainsHint() && square != coach.Hint().Square:
		coach.CloseSideline() // The press was aimed at a board that is only imagined.
	case s.Match.Waiting():
		s.Match.Press(square)
	default:
		s.explainRefusal(p, square)
		s.Match.Press(square)
	}
}

func (s *Screen) explainsHint() bool {
	return s.Match.Coach.Sideline() != nil && s.Match.Coach.Hint() != nil
}

func (s *Screen) explainRefusal(p tictactoe.Position, square tictactoe.Square) {
	if !p.Over() && !p.Allows(square) {
		if why := presenterOf(p).refusal(p, square); why != "" {
			s.Host.Remark(why)
		}
	}
}

func (s *Screen) overlay(p tictactoe.Position) []app.UI {
	var parts []app.UI
	for _, line := range winningLines(p) {
		parts = append(parts, board.Strike(p.Variant().Size(), line))
	}
	if winner := p.Outcome().Winner(); winner != tictactoe.Empty && s.celebrates(winner) {
		parts = append(parts, ui.Confetti())
	}
	return parts
}

func (s *Screen) celebrates(winner tictactoe.Mark) bool {
	if a := s.Puzzles.Shown; a != nil {
		return a.State == puzzle.Solved && a.Step > 0
	}
	return !s.explainsHint() && s.Match.Player(winner).Holder == session.Here && s.Match.Latest().Kind == session.Moved
}
