package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/todayview"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *shell) today() app.UI {
	return &todayview.Page{
		Host: s.host(), Agenda: s.agenda, OnGame: s.openGame,
		OnMap: func(mode treasure.Mode, date treasure.Date) {
			s.hunt().OpenDay(mode, date)
			s.goToBoard(huntPage)
		},
		OnYesterday: func() {
			s.hunt().OpenYesterday()
			s.goToBoard(huntPage)
		},
		OnOwnPuzzle: func() {
			s.modes.Puzzles.Open(s.modes.Table.Position().Variant())
			s.goToPuzzle()
		},
		OnDailyPuzzle: func(date treasure.Date) {
			s.modes.Puzzles.OpenDay(date)
			s.goToPuzzle()
		},
	}
}

func (s *shell) goToBoard(page Page) {
	s.afterRedraw(func() { browser.Focus(board.TabStop) })
	s.navigate(s.base + page.Path)
}

func (s *shell) goToPuzzle() {
	s.puzzleFromToday = true
	s.goToBoard(matchPage)
}

// leavePuzzles returns to wherever they were opened.
func (s *shell) leavePuzzles() {
	if s.modes.Puzzles.Leave(); s.puzzleFromToday {
		s.navigate(s.base + todayPage.Path)
	}
}

// settlePuzzleFromToday gives Tic-tac-toe's tab back to its game once the player has gone elsewhere, unless they are halfway through the puzzle.
func (s *shell) settlePuzzleFromToday() {
	if !s.puzzleFromToday || s.Page == matchPage {
		return
	}
	s.puzzleFromToday = false
	if a := s.modes.Puzzles.Shown; a != nil && (a.Game.Over() || a.Left() == a.Win) {
		s.modes.Puzzles.Leave()
	}
}

// refreshNews works out the dot on Today's tab. A move does not, so that a press has no more to do.
// On the hunt's page this also spares a winning dig the listing of every stored map.
func (s *shell) refreshNews() {
	if s.Page == todayPage && browser.InView() {
		s.agenda.Look()
	}
	s.news = s.agenda.HasNews()
	s.applyBadge()
}

// showsNews reports whether Today's tab has its dot. Someone who is on one of today's maps needs no telling.
func (s *shell) showsNews() bool {
	if s.Page == huntPage {
		date, daily := s.hunt().Game().Date()
		return s.news && (!daily || date != s.hunt().Today())
	}
	return s.news && s.Page != todayPage
}
