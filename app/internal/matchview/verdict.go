package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// words gives the coach's verdict on the move on show.
func (r review) words() string {
	verdict, judged := r.Verdict()
	if !judged {
		return words.Say("review.looking")
	}
	before, exact := r.before(), r.game.Variant().Solved()
	mover, other := names.Mark(before.Turn()), names.Mark(before.Turn().Other())
	better := words.Say("verdict.starBetter", words.Args{"reason": why(verdict.Best, before)})
	if verdict.Best.Reason == protocol.Strongest {
		better = words.Say("verdict.starStrongest")
	}
	switch {
	case fellForFork(verdict):
		return words.Sentences(allowedFork(verdict, other), words.Say("verdict.starStopsFork"))
	case verdict.Allowed != nil:
		return words.Sentences(allowed(*verdict.Allowed, other), better)
	case verdict.Grade == protocol.MissedWin:
		return words.Sentences(words.Say("verdict.missedWin", words.Args{"mover": mover}), better)
	case verdict.Grade == protocol.Mistake && exact:
		return words.Sentences(words.Say("verdict.loses"), better)
	case verdict.Grade == protocol.Mistake:
		return words.Sentences(words.Say("verdict.mistake", words.Args{"mover": mover}), better)
	case verdict.Grade == protocol.Slip:
		return words.Sentences(words.Say("verdict.slip", words.Args{"mover": mover}), better)
	case verdict.Grade == protocol.Slower:
		quicker := words.Say("verdict.starQuicker", words.Args{"reason": why(verdict.Best, before)})
		return words.Sentences(words.Say("verdict.stillWins", words.Args{"mover": mover}), quicker)
	case r.Done() && r.Move == r.Moves && r.TurningPoint() == 0 && exact:
		return words.Say("verdict.flawless")
	case r.Done() && r.Move == r.Moves && r.TurningPoint() == 0:
		return words.Say("verdict.seemsFlawless")
	}
	return standing(verdict.Chance, exact, r.game.Rewind(r.Move).Outcome())
}

func fellForFork(v protocol.Verdict) bool {
	return v.Allowed != nil && v.Allowed.Reason == protocol.Forks && v.Best.Reason == protocol.StopsFork
}

// betterMove returns a verdict's advice. Of all the forks that it stops, it shows the one that was allowed.
func betterMove(v protocol.Verdict) protocol.Advice {
	if fellForFork(v) {
		v.Best.Squares = []tictactoe.Square{v.Allowed.Square}
	}
	return v.Best
}

func allowedFork(v protocol.Verdict, other string) string {
	if v.Allowed.Square == v.Best.Square {
		return words.Say("verdict.allowsForkOnStar", words.Args{"other": other})
	}
	return words.Say("verdict.allowsForkOnDot", words.Args{"other": other})
}

func allowed(answer protocol.Advice, other string) string {
	switch answer.Reason {
	case protocol.Wins:
		return words.Say("verdict.allowsWin", words.Args{"other": other})
	case protocol.Forks:
		return words.Say("verdict.allowsFork", words.Args{"other": other})
	}
	return words.Say("verdict.allowsForcedWin", words.Args{"other": other})
}

// standing words X's chance after a move that was no error.
func standing(chance int, exact bool, outcome tictactoe.Outcome) string {
	leader := names.Mark(tictactoe.X)
	if chance < 50 {
		leader, chance = names.Mark(tictactoe.O), 100-chance
	}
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
