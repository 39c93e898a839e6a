package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/view/frame"
	"github.com/ninesquares/ninesquares/app/internal/view/matchview"
	"github.com/ninesquares/ninesquares/app/internal/view/puzzleview"
	"github.com/ninesquares/ninesquares/app/internal/view/remoteview"
	"github.com/ninesquares/ninesquares/app/internal/view/reviewview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// ticTacToe returns the screen for the mode on show.
func (s *shell) ticTacToe(f *frame.Frame) frame.Screen {
	m := s.modes
	friend := &remoteview.Screen{Frame: f, Remote: m.Remote, OnReview: m.Review.Open}
	switch m.Current() {
	case modes.Puzzle:
		return &puzzleview.Screen{Frame: f, Puzzles: m.Puzzles}
	case modes.Review:
		return &reviewview.Screen{Frame: f, Review: m.Review, Coach: m.Coach}
	case modes.Remote:
		return friend
	}
	return &matchview.Screen{Frame: f, Match: m.Match, Coach: m.Coach, OnReview: m.Review.Open, OnInvite: friend.OpenInvitation, OtherGames: s.otherGames}
}

// showsTable reports whether the game of Tic-tac-toe is on show, and neither a hunt nor a puzzle.
func (s *shell) showsTable() bool { return s.Page == matchPage && s.modes.Current() != modes.Puzzle }

// otherGames leads from the choice of a variant to the puzzles and to today's map.
func (s *shell) otherGames() []*ui.Card {
	summary := words.Say("setup.todaysMap")
	if s.streak > 0 {
		summary = words.Say("setup.todaysStreak", words.Args{"n": s.streak})
	}
	return []*ui.Card{
		puzzleview.Card(s.modes.Puzzles, s.modes.Table.Position().Variant()),
		{Title: words.Say("button.todaysMap"), Summary: summary, Picture: func() app.UI { return ui.Art("today") }, OnPress: s.openTodaysMap},
	}
}

func (s *shell) openTodaysMap() {
	s.hunt().ChooseMode(treasure.Daily)
	s.navigate(s.base + huntPage.Path)
}
