package matchview

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// why words advice for position p, as what the starred square does: "it wins the game."
func why(a protocol.Advice, p tictactoe.Position) string {
	other := names.Mark(p.Turn().Other())
	more := presenterOf(p).adviceNote(p, a)
	if len(a.Avoid) > 0 {
		more = words.Say("advice.avoid", words.Args{"n": len(a.Avoid)})
	}
	return words.Sentences(reason(a, other), more)
}

func reason(a protocol.Advice, other string) string {
	switch a.Reason {
	case protocol.Wins:
		return words.Say("reason.wins")
	case protocol.OnlyMove:
		return words.Say("reason.onlyMove")
	case protocol.Forks:
		return words.Say("reason.forks", words.Args{"other": other})
	case protocol.Blocks:
		return words.Say("reason.blocks", words.Args{"other": other})
	case protocol.ForcesWin:
		if a.Moves > 0 {
			return words.Say("reason.forcesWinWithin", words.Args{"other": other, "n": a.Moves})
		}
		return words.Say("reason.forcesWin", words.Args{"other": other})
	case protocol.StopsFork:
		if slices.Equal(a.Squares, []tictactoe.Square{a.Square}) {
			return words.Say("reason.stopsForkOnStar", words.Args{"other": other})
		}
		return words.Say("reason.stopsForkOnDots", words.Args{"other": other, "n": len(a.Squares)})
	case protocol.OnlyDraw:
		return words.Say("reason.onlyDraw")
	case protocol.HoldsOut:
		return words.Say("reason.holdsOut", words.Args{"other": other})
	case protocol.TakesBoard:
		return words.Say("reason.takesBoard")
	}
	return words.Say("reason.strongest")
}

// markAdvice stars the best square, and marks those that the reason speaks of.
func markAdvice(cells []board.Cell, a protocol.Advice) {
	for _, square := range a.Squares {
		if square != a.Square {
			cells[square].Note("dotted", words.Say("square.dot"))
		}
	}
	for _, square := range a.Avoid {
		cells[square].Note("striped", words.Say("square.striped"))
	}
	cells[a.Square].Star()
}

func markOutcomes(cells []board.Cell, outcomes []protocol.Prospect) {
	for _, o := range outcomes {
		label := prospect(o)
		cells[o.Square].Art, cells[o.Square].Figures[0] = o.Result, label
		cells[o.Square].Note("prospect "+o.Result, label)
	}
}

func prospect(o protocol.Prospect) string {
	switch o.Result {
	case "win":
		return words.Say("square.winIn", words.Args{"n": o.Moves})
	case "loss":
		return words.Say("square.lossIn", words.Args{"n": o.Moves})
	}
	return words.Say("square.draw")
}

// hintWords returns what the coach says during play, or "".
func (s *Screen) hintWords() string {
	switch s.Match.Coach.State() {
	case match.Hinting:
		return words.Say("advice.play", words.Args{"reason": why(*s.Match.Coach.Hint(), s.Match.Position().Position)})
	case match.Searching:
		return words.Say("advice.looking")
	}
	return ""
}
