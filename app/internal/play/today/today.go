// Package today is what a player has to do today: the day's maps, the streak, and any game
// or puzzle that waits for them. It opens none of those, and knows nothing of the screen.
package today

import (
	"slices"
	"strconv"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// An Agenda answers from the store and the clock as they are now.
type Agenda struct{ deps session.Deps }

// New returns the player's agenda.
func New(deps session.Deps) *Agenda { return &Agenda{deps} }

// Date returns today's date.
func (a *Agenda) Date() treasure.Date { return a.deps.Today() }

// UntilMidnight returns how long it is until Date changes.
func (a *Agenda) UntilMidnight() time.Duration { return a.deps.UntilMidnight() }

// Log returns how the daily maps have gone.
func (a *Agenda) Log() score.DailyLog { return a.deps.Store.DailyLog() }

// A Map is one of a day's maps, and how far the player has got with it.
type Map struct {
	Mode     treasure.Mode
	Standing score.Standing
	// Attempt has no digs before the first, and none once the game has been freed.
	Attempt game.Branch
}

// Maps returns a day's maps, the smallest first. It does not make them, which is slow.
func (a *Agenda) Maps(date treasure.Date) (maps []Map) {
	for size, standing := range a.Log().Maps(date) {
		m := Map{Mode: score.Dailies[size], Standing: standing}
		if standing != score.Unplayed {
			attempt, _, _ := a.deps.Store.Hunts.Attempt(m.Mode, uint32(date))
			m.Attempt = attempt.Branch
		}
		maps = append(maps, m)
	}
	return maps
}

// A Turn is a game in which a friend elsewhere is waiting for the player.
type Turn struct {
	Game game.Game
	// Friend is their name, if they have given one.
	Friend string
	// Unsent is set if the player has moved, and has yet to send the link.
	Unsent bool
}

// Turns returns the games that wait for the player, the last played first.
func (a *Agenda) Turns() (turns []Turn) {
	unfinished := func(g game.Game) bool { return g.Vs == game.Remote && !g.Over() }
	for _, g := range a.deps.Store.Matches.Recent(unfinished) {
		toMove := g.FirstsTurn() && g.PeerID != "" && g.Request.Moves == 0 || g.Asked.Moves > 0
		unsent := !g.FirstsTurn() && g.Room == "" && len(g.Played()) > g.Sent
		if toMove || unsent {
			turns = append(turns, Turn{g, a.deps.Store.RemotePlayer(g.PeerID).Shown(), unsent})
		}
	}
	return turns
}

// Puzzle returns how today's puzzle has gone.
func (a *Agenda) Puzzle() score.Standing {
	switch attempt := a.deps.Store.DayAttempt(a.Date()); {
	case a.deps.Store.SolvedInTime(a.Date()):
		return score.WonInTime
	case attempt.Solved:
		return score.WonLate
	case attempt.Revealed:
		return score.Lost
	case attempt.InTime:
		return score.Begun
	}
	return score.Unplayed
}

// PuzzleDue reports whether a win that the player missed is ready to be tried again.
func (a *Agenda) PuzzleDue() bool { return a.deps.Store.DuePuzzle(nil, a.deps.Now()) != nil }

// HasNews reports whether anything has come up since the last Look: a day
// whose maps are untouched, a friend's move, or a puzzle that has fallen due.
func (a *Agenda) HasNews() bool {
	seen := a.deps.Store.Seen()
	return slices.ContainsFunc(a.news(), func(id game.ID) bool { return !seen.Has(id) })
}

// Look notes that the player has seen all that there is.
func (a *Agenda) Look() {
	if a.HasNews() {
		a.deps.Store.See(a.news())
	}
}

func (a *Agenda) news() (news game.IDSet) {
	add := func(about string) { news = news.Union(game.IDSet{game.DerivedID(about)}) }
	if date := a.Date(); a.Log().Day(date) == score.Unplayed {
		add(date.String())
	}
	for _, turn := range a.Turns() {
		add(string(turn.Game.ID) + "/" + strconv.Itoa(len(turn.Game.Played())))
	}
	if due := a.deps.Store.DuePuzzle(nil, a.deps.Now()); due != nil {
		add(link.ToPuzzle(due))
	}
	return news
}
