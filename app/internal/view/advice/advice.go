// Package advice puts the coach's hints, verdicts and sidelines into words, and marks them on the board.
// Both a game and its review use it.
package advice

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// why words advice for position p, as what the starred square does: "it wins the game."
func why(a *analysis.Advice, p tictactoe.Position) string {
	other := names.Mark(p.Turn().Other())
	more := position.AdviceNote(p, *a)
	switch {
	case len(a.Avoid) > 0:
		more = words.Say("advice.avoid", words.Args{"n": len(a.Avoid)})
	case a.Reason == analysis.Blocks && len(a.Squares) > 0:
		more = words.Say("advice.threatsLeft", words.Args{"other": other, "n": len(a.Squares)})
	}
	return words.Sentences(reason(a, other), more)
}

func reason(a *analysis.Advice, other string) string {
	switch {
	case a.Reason == analysis.ForcesWin && a.Moves > 0:
		return words.Say("reason.forcesWinWithin", words.Args{"other": other, "n": a.Moves})
	case a.Reason == analysis.StopsFork && len(a.Squares) == 1 && a.Squares[0] == a.Square:
		return words.Say("reason.stopsForkOnStar", words.Args{"other": other})
	}
	return words.Say(words.Key("reason."+string(a.Reason)), words.Args{"other": other, "n": len(a.Squares)})
}

// Hint words advice for the side to move in p.
func Hint(a *analysis.Advice, p tictactoe.Position) string {
	if a.Reason == analysis.HoldsOut && p.After(a.Square).Over() {
		return words.Say("advice.allLose")
	}
	if board.Lettered(p.Variant().Size()) {
		return words.Say("advice.playAt", words.Args{"coordinates": position.Coordinates(p, a.Square), "reason": why(a, p)})
	}
	return words.Say("advice.play", words.Args{"reason": why(a, p)})
}

// Mark stars the best square, and marks those that the reason speaks of.
func Mark(cells []board.Cell, a analysis.Advice) {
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

// MarkOutcomes writes on each square what comes of playing it.
func MarkOutcomes(cells []board.Cell, outcomes []analysis.Prospect) {
	for _, o := range outcomes {
		label := prospect(o)
		cells[o.Square].Art, cells[o.Square].Figures[0] = o.Result, label
		cells[o.Square].Note("prospect "+o.Result, label)
	}
}

func prospect(o analysis.Prospect) string {
	switch o.Result {
	case "win":
		return words.Say("square.winIn", words.Args{"n": o.Moves})
	case "loss":
		return words.Say("square.lossIn", words.Args{"n": o.Moves})
	}
	return words.Say("square.draw")
}

// Line draws what the coach says. Screen readers also hear where the star is, if there is starred advice.
func Line(text string, starred *analysis.Advice, p tictactoe.Position) app.UI {
	if starred == nil {
		return ui.Coach(text, "")
	}
	return ui.Coach(text, position.Coordinates(p, starred.Square))
}
