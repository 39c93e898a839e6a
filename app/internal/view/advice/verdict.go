package advice

import (
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Criticism words the verdict on a move that was not the best: how bad it was, why, and what was better.
func Criticism(v *analysis.Verdict, before tictactoe.Position) string {
	mover, other := names.Mark(before.Turn()), names.Mark(before.Turn().Other())
	best, fault := BetterMove(*v), ""
	var better string
	switch {
	case v.Grade == analysis.Slower:
		better = words.Say("verdict.starQuicker", words.Args{"reason": why(&best, before)})
	case best.Reason == analysis.Strongest:
		better = words.Say("verdict.starStrongest")
	case fellForFork(v), best.Reason == analysis.StopsFork && v.Fault != "":
		better = words.Say("verdict.starStopsFork")
	case v.Fault != "":
		better = words.Say("verdict.starBetter", words.Args{"reason": reason(&best, other)})
	default:
		better = words.Say("verdict.starBetter", words.Args{"reason": why(&best, before)})
	}
	if v.Fault != "" {
		var answer tictactoe.Square
		if v.Answer != nil {
			answer = *v.Answer
		}
		small, _ := tictactoe.BoardOf(answer % (tictactoe.Boards * tictactoe.Boards)) // Only Ultimate's faults name it.
		fault = words.Say(words.Key("fault."+string(v.Fault)),
			words.Args{"mover": mover, "other": other, "coordinates": position.Coordinates(before, answer), "board": position.BoardName(small)})
	}
	return words.Sentences(harm(v, before.Variant().Solved(), mover, other), fault, better)
}

func harm(v *analysis.Verdict, exact bool, mover, other string) string {
	switch {
	case fellForFork(v) && v.Allowed.Square == v.Best.Square:
		return words.Say("verdict.allowsForkOnStar", words.Args{"other": other})
	case fellForFork(v):
		return words.Say("verdict.allowsForkOnDot", words.Args{"other": other})
	case v.Allowed != nil && v.Allowed.Reason == analysis.Wins:
		return words.Say("verdict.allowsWin", words.Args{"other": other})
	case v.Allowed != nil && v.Allowed.Reason == analysis.Forks && v.Fault == "":
		return words.Say("verdict.allowsFork", words.Args{"other": other})
	case v.Allowed != nil:
		return words.Say("verdict.allowsForcedWin", words.Args{"other": other})
	case v.Grade == analysis.Mistake && exact:
		return words.Say("verdict.loses")
	}
	return words.Say(words.Key("grade."+string(v.Grade)), words.Args{"mover": mover})
}

// fellForFork reports whether the fork that a move allowed is all there is to say of it.
func fellForFork(v *analysis.Verdict) bool {
	return v.Fault == "" && v.Allowed != nil && v.Allowed.Reason == analysis.Forks && v.Best.Reason == analysis.StopsFork
}

// BetterMove returns a verdict's advice. Where the verdict speaks of the opponent's answer, that alone gets a dot.
func BetterMove(v analysis.Verdict) analysis.Advice {
	switch {
	case v.Answer != nil:
		v.Best.Squares = []tictactoe.Square{*v.Answer}
	case v.Fault != "":
		v.Best.Squares = nil
	case fellForFork(&v):
		v.Best.Squares = []tictactoe.Square{v.Allowed.Square}
	}
	return v.Best
}

// GoodMove gives X's chance after a move that was no error.
func GoodMove(chance int, exact bool, outcome tictactoe.Outcome) string {
	leader, chance := leaderOf(chance)
	switch {
	case outcome == tictactoe.Draw:
		return words.Say("verdict.endsDrawn")
	case outcome != tictactoe.Playing:
		return words.Say("verdict.endsWon", words.Args{"leader": leader})
	case exact && chance == 50:
		return words.Say("verdict.goodDrawn")
	case exact:
		return words.Say("verdict.goodWon", words.Args{"leader": leader})
	}
	return words.Say("verdict.goodEstimate", words.Args{"leader": leader, "percent": chance})
}

// leaderOf turns X's chance into the name and the chance of the side that is ahead.
func leaderOf(chanceForX int) (leader string, chance int) {
	if chanceForX < 50 {
		return names.Mark(tictactoe.O), 100 - chanceForX
	}
	return names.Mark(tictactoe.X), chanceForX
}
