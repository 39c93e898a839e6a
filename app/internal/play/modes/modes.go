// Package modes decides what the Tic-tac-toe page shows: a game here, a game against a friend elsewhere,
// a review or a puzzle. It passes each outside event to the sessions that it concerns, so they need not know of each other.
package modes

import (
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/play/review"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
)

// A Mode is one of the things that the Tic-tac-toe page can show.
type Mode int

// The modes. Each has a session in Modes, and a screen.
const (
	// Match is a game on this device.
	Match Mode = iota
	// Remote is a game against a friend elsewhere.
	Remote
	// Review lies over a finished game of either kind.
	Review
	// Puzzle lies over all the others.
	Puzzle
)

// Modes holds a session for each Mode, and the table and the coach that they share.
type Modes struct {
	Table *table.Table
	Coach *coach.Coach

	Match   *match.Session
	Remote  *remote.Session
	Review  *review.Session
	Puzzles *puzzle.Session

	store *store.Store
	// unfinished is the ID of the game on the table, until that game ends.
	unfinished game.ID
	// unchanged reports whether the game on the table is still the one that the review and the coach know.
	unchanged func() bool
}

// New returns the modes as they were last left. The computer and the relay wait for Resume.
func New(deps session.Deps, engine table.Engine) *Modes {
	t := table.New(deps, engine)
	c := coach.New(deps, t)
	m := &Modes{
		Table: t, Coach: c, store: deps.Store, unchanged: t.Unchanged(),
		Match: match.New(deps, t, c), Remote: remote.New(deps, t), Review: review.New(deps.Store, t, c), Puzzles: puzzle.New(deps, engine),
	}
	t.OnShow, t.OnPersonChange = m.gameChanged, m.Remote.Resume
	m.Review.OnDone = func(r *review.Review) { m.Puzzles.StudyReview(t, r.Verdicts) }
	m.watchForEnding()
	return m
}

// Current returns the mode on show.
func (m *Modes) Current() Mode {
	switch {
	case m.Puzzles.Shown != nil:
		return Puzzle
	case m.Review.Shown != nil:
		return Review
	}
	return m.Playing()
}

// Playing returns Match or Remote for the game on the table, even while a review or a puzzle lies over it.
func (m *Modes) Playing() Mode {
	if table.IsLocal(m.Table.Game()) {
		return Match
	}
	return Remote
}

// Resume lets the game on the table go on: the computer moves, or a live game connects.
func (m *Modes) Resume() {
	if m.Playing() == Match {
		m.Match.Resume()
	}
	m.Remote.Resume() // It also leaves the room of a game that is no longer on show.
}

func (m *Modes) gameChanged() {
	if !m.unchanged() {
		m.Review.GameChanged()
		m.Coach.GameChanged()
	}
	m.unchanged = m.Table.Unchanged()
	m.Match.GameChanged()
	m.Remote.GameChanged()
	m.Resume()
	m.watchForEnding()
}

// watchForEnding has a game searched for missed wins when it ends on the table.
func (m *Modes) watchForEnding() {
	switch g := m.Table.Game(); {
	case !g.Over():
		m.unfinished = g.ID
	case g.ID == m.unfinished:
		m.unfinished = ""
		m.Puzzles.StudyEnding(m.Table)
	}
}

// SettingsChanged fetches whatever the settings now ask to be shown.
func (m *Modes) SettingsChanged() {
	if m.Playing() == Match {
		m.Match.Hints.FetchOutcomes()
	}
}

// Sync takes in the moves that another tab has made in the game on the table.
func (m *Modes) Sync() {
	m.Table.Refresh()
	m.Match.FollowOtherTab()
}

// OpenSaved shows a saved game: to play on, or in review if it is over.
func (m *Modes) OpenSaved(g game.Game) {
	m.Puzzles.Leave()
	// The last game against a friend elsewhere can lead to a rematch, so it is more than a look.
	if last, _ := m.store.Matches.Series(g.ID.Series()); g.Over() && (table.IsLocal(g) || last.ID != g.ID) {
		m.Table.Visit(g)
	} else {
		m.Table.Open(g)
	}
	m.Review.Open()
}

// OpenRecord shows a game that was played somewhere else.
func (m *Modes) OpenRecord(g game.Game) {
	m.Puzzles.Leave()
	m.Match.OpenRecord(g)
}

// OpenLink shows the puzzle, the friend's message or the game in a link's fragment. After an error, nothing has changed.
func (m *Modes) OpenLink(fragment string) error {
	if err := m.Puzzles.OpenLink(fragment); !errors.Is(err, link.ErrNoPuzzle) {
		return err
	}
	err := m.Remote.OpenLink(fragment)
	if errors.Is(err, link.ErrNoMessage) {
		err = m.Match.OpenLink(fragment)
	}
	if err == nil {
		m.Puzzles.Leave()
	}
	return err
}
