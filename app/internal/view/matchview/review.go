package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A review is the screen while it steps through a finished game.
type review struct {
	*match.Review
	match *match.Session
	game  tictactoe.Game
}

func (s *Screen) review() (review, bool) {
	return review{s.Match.Coach.Review(), s.Match, s.Match.Position()}, s.Match.Coach.Review() != nil
}

func (r review) before() tictactoe.Position { return r.game.Rewind(r.Move - 1).Position }

func (r review) played() tictactoe.Square { return r.game.Moves()[r.Move-1] }

func (r review) status() app.UI {
	return ui.Status(r.game.Outcome().String(), app.Span().Text(r.title()))
}

func (r review) title() string {
	switch topic := r.match.Coach.Topic(); {
	case topic == match.PlayedMove:
		return words.Say("review.played", words.Args{"move": r.Move})
	case topic == match.BestMove:
		return words.Say("review.better", words.Args{"move": r.Move})
	case topic == match.Idea:
		return words.Say("review.idea")
	case r.Done() && r.Move == r.TurningPoint():
		return words.Say("review.turningPoint", words.Args{"move": r.Move})
	}
	return words.Say("review.move", words.Args{"move": r.Move, "moves": r.Moves})
}

// position returns the board after the move; or, where there was a better one,
// the board before it with both moves marked.
func (r review) position() (tictactoe.Position, []board.Cell) {
	if r.Better() == nil {
		after := r.Board().Position
		return after, cells(after)
	}
	verdict, _ := r.Verdict()
	before := r.before()
	marked := unmarkedCells(before)
	markAdvice(marked, betterMove(verdict))
	played := &marked[r.played()]
	*played = markedCell(before.Turn())
	played.Note("last", words.Say("square.movePlayed"))
	return before, marked
}

// reviewActions is a nav so that go-app makes new buttons, and does not relabel the one that has the focus.
func (s *Screen) reviewActions() app.UI {
	previous, next := s.stepButtons(ui.Plain)
	return app.Elem("nav").Class("actions").Aria("label", words.Say("review.label")).Body(
		previous, next,
		&ui.Button{ID: "practise", Label: words.Say("button.practise"), Icon: "reset", Style: ui.Prominent, OnPress: s.Match.Practise},
		&ui.Button{ID: "close-review", Label: words.Say("button.done"), Icon: "check", OnPress: s.Match.Coach.CloseReview},
	)
}

// followReview keeps the move on show in view in the list. As a review opens
// it takes the focus off the board, where the arrows would not step through the game.
func (s *Screen) followReview(ctx app.Context) {
	was := s.reviewed
	s.reviewed = 0
	if s.Match.Coach.Review() != nil {
		s.reviewed = s.Match.Coach.Review().Move
	}
	if s.reviewed != was && s.reviewed > 0 {
		ctx.Defer(func(app.Context) {
			browser.CentreInList(`.moves [aria-current="true"]`)
			if was == 0 {
				browser.Focus("#why")
			}
		})
	}
}
