package match

import (
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// stepTime is long enough to see which mark has come, and which has gone.
	stepTime = 900 * time.Millisecond
	// drawnMoves is as much as is shown of a draw in which marks vanish, which only goes round until the moves run out.
	drawnMoves = 6
)

// A Topic is the move with which a sideline begins.
type Topic int

// The topics.
const (
	NoTopic Topic = iota
	// BestMove is the hint, or the move that a verdict prefers.
	BestMove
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
	// Unfolding is while moves appear one by one, as they must where marks vanish and squares are used again.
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
}

// After returns where the first moves of the sideline lead.
func (l *Sideline) After(moves int) tictactoe.Position {
	p := l.From.Position
	for _, square := range l.Moves[:moves] {
		p = p.After(square)
	}
	return p
}

// Sideline returns the one on show, or nil.
func (c *Coach) Sideline() *Sideline { return c.sideline }

// Topic returns that of the sideline on show, if there is one.
func (c *Coach) Topic() Topic {
	if c.sideline == nil {
		return NoTopic
	}
	return c.sideline.Topic
}

// CloseSideline returns to the hint or the verdict.
func (c *Coach) CloseSideline() { c.sideline = nil }

// ToggleWhy plays out what follows the best move or the one played, or puts that away.
func (c *Coach) ToggleWhy(topic Topic) {
	switch game, r := c.session.Position(), c.review; {
	case c.Topic() == topic:
		c.CloseSideline()
	case c.state == Hinting && topic == BestMove:
		c.openSideline(topic, game, c.hint.value.Square)
	case r != nil && topic == PlayedMove:
		c.openSideline(topic, game.Rewind(r.Move-1), game.Moves()[r.Move-1])
	case r != nil && topic == BestMove && r.Better() != nil:
		c.openSideline(topic, r.Board(), r.Better().Square)
	}
}

// Try imagines a move on the board that a review shows, and has the coach answer it.
func (c *Coach) Try(square tictactoe.Square) {
	if c.review == nil {
		return
	}
	l := c.sideline
	if l == nil {
		l = &Sideline{From: c.review.Board()}
	}
	if l.After(l.Shown).Allows(square) {
		c.openSideline(Idea, l.From, append(slices.Clip(l.Moves[:l.Shown]), square)...)
	}
}

// Step goes forward or back by a move: along the sideline, or else through the review.
// A step back from the start of a sideline returns to the game.
func (c *Coach) Step(by int) {
	switch l := c.sideline; {
	case l == nil && c.review != nil:
		c.review.Go(c.review.Move + by)
	case l == nil:
	case l.Shown+by < 0, l.Shown+by == 0 && (l.Topic == Idea || c.review == nil):
		c.CloseSideline()
	default:
		l.Shown = min(l.Shown+by, len(l.Moves))
		if l.State == Unfolding {
			l.State = Resting
		}
	}
}

func (c *Coach) openSideline(topic Topic, from tictactoe.Game, given ...tictactoe.Square) {
	l := &Sideline{Topic: topic, From: from, Line: analysis.Line{Moves: given}, Shown: len(given)}
	c.sideline = l
	if c.review != nil {
		c.review.steered = true
	}
	onShow := func() bool { return c.sideline == l }
	c.session.ask(protocol.Request{Ask: protocol.AskLine, Moves: append(from.Moves(), given...)}, onShow, func(reply protocol.Reply, err error) {
		if err == nil && !lineFits(reply.Line, l.After(len(given))) {
			err = ErrBadReply
		}
		c.failure = err
		if err != nil {
			c.CloseSideline()
			return
		}
		c.takeLine(l, reply.Line)
	})
}

// lineFits reports whether a line can be played from p, and ends the game if it claims a proof.
func lineFits(line *analysis.Line, p tictactoe.Position) bool {
	if line == nil {
		return false
	}
	for _, square := range line.Moves {
		if !p.Allows(square) {
			return false
		}
		p = p.After(square)
	}
	return isPercent(line.Chance) && (p.Over() || !line.Proven)
}

func (c *Coach) takeLine(l *Sideline, line *analysis.Line) {
	given, vanishing := len(l.Moves), l.From.Variant().MarksKept() > 0
	l.Moves, l.Proven, l.Chance, l.State = append(l.Moves, line.Moves...), line.Proven, line.Chance, Resting
	if vanishing && l.After(len(l.Moves)).Outcome() == tictactoe.Draw {
		l.Moves = l.Moves[:min(len(l.Moves), given+drawnMoves-1)]
	}
	switch {
	case l.Shown < given: // The player has stepped back meanwhile.
	case l.Topic == Idea:
		l.Shown = min(given+1, len(l.Moves))
	case vanishing:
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
	c.session.deps.After(stepTime, func() {
		if c.sideline == l && l.State == Unfolding {
			l.Shown++
			c.unfold(l)
		}
	})
}
