package matchview

import (
	"slices"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// why words advice for position p, as what the starred square does: "it wins the game."
func why(a protocol.Advice, p tictactoe.Position) string {
	other := match.Letter(p.Turn().Other())
	words := "it " + does(a, other)
	switch {
	case a.SendsTo != nil:
		words += " It sends " + other + " to the " + boardNames[*a.SendsTo] + " board."
	case p.Variant().Nested() && !p.After(a.Square).Over():
		words += " It lets " + other + " play in any open board."
	case len(a.Avoid) > 0:
		words += " Keep away from the striped " + ui.Noun(len(a.Avoid), "square, which loses.", "squares, which lose.")
	}
	return words
}

func does(a protocol.Advice, other string) string {
	switch a.Reason {
	case protocol.Wins:
		return "wins the game."
	case protocol.OnlyMove:
		return "is the only square left to play."
	case protocol.Forks:
		return "makes two threats at once, on the dots. " + other + " can't block both."
	case protocol.Blocks:
		return "blocks " + other + ", who could win there."
	case protocol.ForcesWin:
		return "leads to a win" + ui.When(a.Moves > 0, " within "+strconv.Itoa(a.Moves)+" moves") + ", whatever " + other + " does."
	case protocol.StopsFork:
		return "stops a fork. " + other + " could " + fork(a) + "."
	case protocol.OnlyDraw:
		return "is the only move that holds the draw."
	case protocol.HoldsOut:
		return "holds out longest. " + other + " can win from here, but may slip."
	case protocol.TakesBoard:
		return "wins a small board."
	}
	return "is the strongest move found."
}

// fork words the fork that advice stops.
func fork(a protocol.Advice) string {
	where := ui.Noun(len(a.Squares), "the dot", "a dot")
	if slices.Equal(a.Squares, []tictactoe.Square{a.Square}) {
		where = "the star"
	}
	return "play on " + where + " and make two threats at once"
}

// markAdvice stars the best square, and marks those that the reason speaks of.
func markAdvice(cells []board.Cell, a protocol.Advice) {
	for _, square := range a.Squares {
		if square != a.Square {
			cells[square].Note("dotted", "dot")
		}
	}
	for _, square := range a.Avoid {
		cells[square].Note("striped", "striped")
	}
	cells[a.Square].Star()
}

func markOutcomes(cells []board.Cell, outcomes []protocol.Prospect) {
	for _, o := range outcomes {
		words := o.Result + ui.When(o.Moves > 0, " in "+strconv.Itoa(o.Moves))
		cells[o.Square].Art, cells[o.Square].Figures[0] = o.Result, words
		cells[o.Square].Note("prospect "+o.Result, words)
	}
}

// hintWords returns what the coach says during play, or "".
func (s *Screen) hintWords() string {
	switch advice, wanted := s.Table.Hint(); {
	case advice != nil:
		return "Play the star: " + why(*advice, s.Table.Game().Position)
	case wanted:
		return "Looking for the best move…"
	}
	return ""
}
