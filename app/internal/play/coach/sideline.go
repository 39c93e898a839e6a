package coach

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// stepTime is long enough to see which mark has come, and which has gone.
	stepTime = 900 * time.Millisecond
	// drawnMoves is how many moves are shown of a draw in which marks vanish, as the rest only repeat.
	drawnMoves = 6
	// movesAtOnce is the longest line that can be taken in at a glance. A longer one unfolds.
	movesAtOnce = 7
)

// A Topic is the move with which a sideline begins.
type Topic int

// The topics.
const (
	NoTopic Topic = iota
	// HintedMove is the one that a hint gives.
	HintedMove
	// BetterMove is the one that a verdict prefers to the PlayedMove.
	BetterMove
	PlayedMove
	// Idea is a move that the player tries in a review.
	Idea
)

// SidelineState is how far a sideline has got.
type SidelineState int

// The states.
const (
	// Asked is until the coach has said what follows.
	Asked SidelineState = iota
	// Unfolding is while moves appear one by one, as they must in a long line, or where marks vanish and squares are used again.
	Unfolding
	Resting
)

// A Sideline is play that is only imagined: some given moves, and then the best for both sides.
// Nothing of it is stored or counted.
type Sideline struct {
	Topic Topic
	State SidelineState
	// From is where it leaves the game.
	From tictactoe.Game
	// Line begins with the given moves. Its Chance and Proven are for the position after those.
	analysis.Line
	// Shown counts the moves that are on the board.
	Shown int
	// Settle, if set, may correct the engine's line by what is known of the game.
	Settle func(*analysis.Line)
}

// Sideline returns the one on show, or nil.
func (c *Coach) Sideline() *Sideline { return c.sideline }

// After returns where the first moves of the sideline lead.
func (l *Sideline) After(moves int) tictactoe.Position {
	p := l.From.Position
	for _, square := range l.Moves[:moves] {
		p = p.After(square)
	}
	return p
}

// Numbered returns how many of the moves on show are ghosts: all of a short line, and the last few of a long one.
func (l *Sideline) Numbered() int {
	if len(l.Moves) > movesAtOnce {
		return min(l.Shown, movesAtOnce/2+1)
	}
	return l.Shown
}

// Topic returns that of the sideline on show, if there is one.
func (c *Coach) Topic() Topic {
	if c.sideline == nil {
		return NoTopic
	}
	return c.sideline.Topic
}

// CloseSideline returns to the hint or the verdict.
func (c *Coach) CloseSideline() { c.sideline = nil }

// Step goes forward or back along the sideline on show. A step back from its start closes it.
func (c *Coach) Step(by int) {
	switch l := c.sideline; {
	case l == nil:
	case l.Shown+by < 0, l.Shown+by == 0 && (l.Topic == Idea || l.Topic == HintedMove):
		c.CloseSideline()
	default:
		l.Shown = min(l.Shown+by, len(l.Moves))
		if l.State == Unfolding {
			l.State = Resting
		}
	}
}

// OpenSideline shows the given moves from a point of the game, and asks the engine what follows them.
func (c *Coach) OpenSideline(topic Topic, from tictactoe.Game, given ...tictactoe.Square) {
	l := &Sideline{Topic: topic, From: from, Line: analysis.Line{Moves: given}, Shown: len(given)}
	c.sideline = l
	onShow := func() bool { return c.sideline == l }
	c.table.AskEngineWhile(onShow, protocol.Request{Ask: protocol.AskLine, Moves: append(from.Moves(), given...)}, func(reply protocol.Reply, err error) {
		if err == nil && !lineFits(reply.Line, l.After(len(given))) {
			err = table.ErrBadReply
		}
		c.Report(err)
		if err != nil {
			c.CloseSideline()
			return
		}
		c.takeLine(l, reply.Line)
	})
}

func (c *Coach) takeLine(l *Sideline, line *analysis.Line) {
	if l.Settle != nil {
		l.Settle(line)
	}
	given, vanishing := len(l.Moves), l.From.Variant().MarksKept() > 0
	l.Moves, l.Proven, l.Chance, l.State = append(l.Moves, line.Moves...), line.Proven, line.Chance, Resting
	if vanishing && l.After(len(l.Moves)).Outcome() == tictactoe.Draw {
		l.Moves = l.Moves[:min(len(l.Moves), given+drawnMoves-1)]
	}
	switch {
	case l.Shown < given: // The player has stepped back meanwhile.
	case l.Topic == Idea:
		l.Shown = min(given+1, len(l.Moves))
	case vanishing, len(l.Moves) > movesAtOnce:
		l.State = Unfolding
		c.unfold(l)
	default:
		l.Shown = len(l.Moves)
	}
}

func (c *Coach) unfold(l *Sideline) {
	if l.Shown == len(l.Moves) {
		l.State = Resting
		return
	}
	c.deps.After(stepTime, func() {
		if c.sideline == l && l.State == Unfolding {
			l.Shown++
			c.unfold(l)
		}
	})
}
