package hunt

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Lesson is one step of the guided map.
type Lesson int

// The lessons, in order.
const (
	Digging Lesson = iota
	CountingSteps
	CountingBombs
	FindingTheBomb
	GoingRound
	BombAccountedFor
	FindingTheTreasure
	Finished
)

// answers holds the square that each lesson asks for, on treasure.Guided.
var answers = [Finished]treasure.Square{1, 4, 5, 10, 6, 7, 11}

// A Slip is how a press missed what its lesson asks for.
type Slip int

// The slips.
const (
	NoSlip Slip = iota
	WrongSquare
	DugForFlag
	FlagForDig
)

// A Tour is the guided map. It takes only the press that its lesson asks for, so it
// cannot be lost. It lies over the hunt on show, and none of it is stored.
type Tour struct {
	hunt   *Session
	huntID game.ID
	game   treasure.Game
	digs   []int
	lesson Lesson
	slip   Slip
	tool   Tool
}

// Lesson returns the lesson that is due, and how the last press missed it, if it did.
func (t *Tour) Lesson() (Lesson, Slip) { return t.lesson, t.slip }

// Star returns the square to dig, unless the lesson leaves the player to work it out.
func (t *Tour) Star() (square treasure.Square, given bool) {
	if t.lesson == FindingTheBomb || t.lesson >= FindingTheTreasure {
		return 0, false
	}
	return answers[t.lesson], true
}

// Digs returns the squares dug, in order. A lesson speaks of the last.
func (t *Tour) Digs() []int { return t.digs }

// View returns what the player can see.
func (t *Tour) View() treasure.View { return t.game.View() }

// NoteOn returns the note on a square.
func (t *Tour) NoteOn(square treasure.Square) Note {
	if t.lesson > FindingTheBomb && square == answers[FindingTheBomb] {
		return Flag
	}
	return NoNote
}

// Tool returns the one in hand. The guided map has no Pencil.
func (t *Tour) Tool() Tool { return t.tool }

// ToggleTool takes up a tool, or puts it down.
func (t *Tour) ToggleTool(tool Tool) { t.tool = t.tool.toggle(tool) }

// flags reports whether a press on square would flag it. As in a hunt, the star is dug with any tool.
func (t *Tour) flags(square treasure.Square) bool {
	star, given := t.Star()
	return t.tool == Flags && (!given || star != square)
}

// Press uses the tool in hand, if the lesson asks for that.
func (t *Tour) Press(square treasure.Square) { t.try(square, t.flags(square)) }

// ToggleFlag flags square, if the lesson asks for that.
func (t *Tour) ToggleFlag(square treasure.Square) { t.try(square, true) }

func (t *Tour) try(square treasure.Square, flag bool) {
	if t.lesson == Finished {
		return
	}
	t.slip = t.judge(square, flag)
	if t.slip != NoSlip {
		t.hunt.core.Note(session.Refused, int(square))
		return
	}
	event := session.Flagged
	if !flag {
		t.game, _ = t.game.Dig(square) // Every answer is a legal dig.
		t.digs, event, t.tool = append(t.digs, int(square)), session.Moved, Spade
	}
	t.hunt.core.Note(event, int(square))
	t.lesson++
	if t.lesson == Finished {
		t.hunt.stopOffering()
	}
}

func (t *Tour) judge(square treasure.Square, flag bool) Slip {
	switch wantsFlag := t.lesson == FindingTheBomb; {
	case flag && !wantsFlag:
		return FlagForDig
	case square != answers[t.lesson]:
		return WrongSquare
	case !flag && wantsFlag:
		return DugForFlag
	}
	return NoSlip
}

// Peek returns what Press would dig up, if it would dig.
func (t *Tour) Peek(square treasure.Square) (tile treasure.Tile, digs bool) {
	if t.lesson == Finished || t.flags(square) || t.judge(square, false) != NoSlip {
		return tile, false
	}
	next, _ := t.game.Dig(square)
	return next.View().Tiles[square], true
}
