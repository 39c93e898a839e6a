// Package match is what happens when someone presses something in
// Tic-tac-toe: whose turn it is, what Undo takes back, when a score counts and
// which of the computer's replies are stale. It knows nothing of the screen.
package match

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// An Engine answers requests later, on the goroutine that uses the Table.
// It may skip one that is no longer wanted.
type Engine interface {
	Ask(request protocol.Request, wanted func() bool, answer func(protocol.Reply, error))
}

// Needs is all that a Table takes from the world.
type Needs struct {
	Store  *save.Store
	Engine Engine
	// After calls f once d has passed, on the goroutine that uses the Table.
	After  func(d time.Duration, f func())
	Random *rand.Rand
}

// A Table is the game on show and the people at it.
type Table struct {
	needs  Needs
	record save.Match
	game   tictactoe.Game
	latest Event
	// position changes with every change to the game. A reply or a timer
	// that was started under another value is stale.
	position int
	failure  error
	// following is set while the position is one that another tab made.
	following bool
	coaching
}

// New returns a table set with the game that was left last. The computer waits for Resume.
func New(needs Needs) *Table {
	t := &Table{needs: needs}
	t.set(t.left())
	return t
}

// Resume lets the computer move, if it is its turn.
func (t *Table) Resume() { t.show(t.record) }

// Reload returns to the stored game, after a backup has replaced it.
func (t *Table) Reload() { t.show(t.left()) }

func (t *Table) left() save.Match {
	if games := t.needs.Store.Matches.Get().Games; len(games) > 0 {
		return games[0]
	}
	return save.Match{Setup: save.DefaultSetup()}
}

// Game returns the game as it stands.
func (t *Table) Game() tictactoe.Game { return t.game }

// Setup returns the variant, the opponent and the sides.
func (t *Table) Setup() save.Setup { return t.record.Setup }

// Press plays square for the person on turn, if they may play it.
func (t *Table) Press(square tictactoe.Square) {
	if t.computersTurn() || !t.game.Allows(square) {
		t.note(Refused, square)
		return
	}
	t.play(square)
}

func (t *Table) play(square tictactoe.Square) {
	record := t.record
	record.Moves, record.Undone, record.Linked = append(slices.Clip(record.Moves), square), nil, false
	if record.ID == 0 {
		record.ID = t.newID()
	}
	t.keep(record)
	if t.game.Over() && !t.Practising() {
		t.needs.Store.CountMatch(record, t.game.Outcome().Winner())
	}
	t.note(Moved, square)
}

func (t *Table) newID() uint32 { return max(1, t.needs.Random.Uint32()) }

// keep shows a match and stores it.
func (t *Table) keep(record save.Match) {
	t.needs.Store.Matches.Update(func(shelf *save.Shelf[save.Match]) { shelf.Put(record) })
	t.show(record)
}

func (t *Table) show(record save.Match) {
	t.set(record)
	if t.computersTurn() {
		t.askComputer()
	}
}

func (t *Table) set(record save.Match) {
	game, err := record.Replay()
	if err != nil {
		panic(err) // Saves and links are checked when read, and moves before they are played.
	}
	t.record, t.game, t.failure, t.following, t.coaching = record, game, nil, false, coaching{}
	t.position++
}
