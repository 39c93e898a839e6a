package matchview

import (
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// words gives the coach's verdict on the move on show.
func (r review) words() string {
	verdict, judged := r.Verdict()
	if !judged {
		return "Looking through the game…"
	}
	before, exact := r.before(), r.game.Variant().Solved()
	mover, other := match.Letter(before.Turn()), match.Letter(before.Turn().Other())
	better := " The star was better: " + why(verdict.Best, before)
	if verdict.Best.Reason == protocol.Strongest {
		better = " The star was the strongest move found."
	}
	switch {
	case fellForFork(verdict):
		return "This lets " + other + " " + fork(betterMove(verdict)) + ". The star was better: it stops a fork."
	case verdict.Allowed != nil:
		return "This lets " + other + " " + allowed(*verdict.Allowed) + "." + better
	case verdict.Grade == protocol.MissedWin:
		return mover + " let a win go." + better
	case verdict.Grade == protocol.Mistake && exact:
		return "This loses the game." + better
	case verdict.Grade == protocol.Mistake:
		return "Likely a mistake by " + mover + "." + better
	case verdict.Grade == protocol.Slip:
		return "Likely a small slip by " + mover + "." + better
	case verdict.Grade == protocol.Slower:
		return mover + " still wins. The star was quicker: " + why(verdict.Best, before)
	case r.Done() && r.Move == r.Moves && r.TurningPoint() == 0 && exact:
		return "No mistakes in this game. Well played!"
	case r.Done() && r.Move == r.Moves && r.TurningPoint() == 0:
		return "No clear mistakes in this game, by the coach's estimate."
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

func allowed(answer protocol.Advice) string {
	switch answer.Reason {
	case protocol.Wins:
		return "win at once"
	case protocol.Forks:
		return "make two threats at once"
	}
	return "force a win"
}

// standing words X's chance after a move that was no error.
func standing(chance int, exact bool, outcome tictactoe.Outcome) string {
	leader := "X"
	if chance < 50 {
		leader, chance = "O", 100-chance
	}
	switch {
	case outcome == tictactoe.Draw:
		return "The game ends in a draw."
	case outcome != tictactoe.Playing:
		return leader + " wins the game."
	case exact && chance == 50:
		return "A good move. With best play, it's a draw."
	case exact:
		return "No mistake here. With best play, " + leader + " wins."
	}
	return "No clear mistake here. The estimate gives " + leader + " a " + strconv.Itoa(chance) + "% chance."
}
