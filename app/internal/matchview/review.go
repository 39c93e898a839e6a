package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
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
	if r.Done() && r.Move == r.TurningPoint() {
		return words.Say("review.turningPoint", words.Args{"move": r.Move})
	}
	return words.Say("review.move", words.Args{"move": r.Move, "moves": r.Moves})
}

// position returns the board after the move; or, where there was a better one,
// the board before it with both moves marked.
func (r review) position() (tictactoe.Position, []board.Cell) {
	verdict, judged := r.Verdict()
	if !judged || verdict.Grade == protocol.Good {
		after := r.game.Rewind(r.Move).Position
		return after, cells(after)
	}
	before := r.before()
	marked := unmarkedCells(before)
	markAdvice(marked, betterMove(verdict))
	played := &marked[r.played()]
	*played = markedCell(before.Turn())
	played.Note("last", words.Say("square.movePlayed"))
	return before, marked
}

// actions is a nav so that go-app makes new buttons, and does not relabel the one that has the focus.
func (r review) actions() app.UI {
	return app.Elem("nav").Class("actions").Aria("label", words.Say("review.label")).Body(
		&ui.Button{ID: "previous", Label: words.Say("button.previous"), Icon: "left", Disabled: r.Move == 1, OnPress: func() { r.Go(r.Move - 1) }},
		&ui.Button{ID: "next", Label: words.Say("button.next"), Icon: "right", Disabled: r.Move == r.Moves, OnPress: func() { r.Go(r.Move + 1) }},
		&ui.Button{ID: "practise", Label: words.Say("button.practise"), Icon: "reset", Style: ui.Prominent, OnPress: r.match.Practise},
		&ui.Button{ID: "close-review", Label: words.Say("button.done"), Icon: "check", OnPress: r.match.Coach.CloseReview},
	)
}

func (r review) key(chord string) bool {
	switch chord {
	case "arrowleft":
		r.Go(r.Move - 1)
	case "arrowright":
		r.Go(r.Move + 1)
	case "escape":
		r.match.Coach.CloseReview()
	default:
		return false
	}
	return true
}
