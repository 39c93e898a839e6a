package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/matchview"
	"github.com/ninesquares/ninesquares/app/internal/view/puzzleview"
	"github.com/ninesquares/ninesquares/app/internal/view/remoteview"
	"github.com/ninesquares/ninesquares/app/internal/view/reviewview"
	"github.com/ninesquares/ninesquares/app/internal/view/setupview"
)

// ticTacToe returns the screen for the mode on show.
func (s *shell) ticTacToe(f *frame.Frame) frame.Screen {
	m := s.modes
	friend := s.remoteScreen(f)
	switch m.Current() {
	case modes.Puzzle:
		return &puzzleview.Screen{Frame: f, Puzzles: m.Puzzles, OnLeave: s.leavePuzzles}
	case modes.Review:
		return &reviewview.Screen{Frame: f, Review: m.Review, Coach: m.Coach}
	case modes.Remote:
		return friend
	}
	invite := func() { friend.OpenInvitation(remote.Terms{Variant: m.Table.Game().Variant}) }
	return &matchview.Screen{Frame: f, Match: m.Match, Coach: m.Coach, OnReview: m.Review.Open, OnReviewSoFar: m.Review.OpenSoFar, OnInvite: invite}
}

func (s *shell) remoteScreen(f *frame.Frame) *remoteview.Screen {
	return &remoteview.Screen{Frame: f, Remote: s.modes.Remote, OnReview: s.modes.Review.Open}
}

func (s *shell) chip(f *frame.Frame) app.UI {
	return setupview.Chip(f, s.modes, s.remoteScreen(f).OpenInvitation, s.opener(gameDialog))
}

// showsTable reports whether the game of Tic-tac-toe is on show, and neither a hunt nor a puzzle.
func (s *shell) showsTable() bool { return s.Page == matchPage && s.modes.Current() != modes.Puzzle }
