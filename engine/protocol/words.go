package protocol

import "github.com/ninesquares/ninesquares/engine/internal/coach"

// Reason is why a move is best. docs/formats.md says what each one claims.
type Reason string

// The reasons.
const (
	Wins       Reason = "wins"
	OnlyMove   Reason = "only-move"
	Forks      Reason = "forks"
	Blocks     Reason = "blocks"
	ForcesWin  Reason = "forces-win"
	StopsFork  Reason = "stops-fork"
	OnlyDraw   Reason = "only-draw"
	HoldsOut   Reason = "holds-out"
	TakesBoard Reason = "takes-board"
	Strongest  Reason = "strongest"
)

var reasons = [...]Reason{
	coach.Wins:       Wins,
	coach.OnlyMove:   OnlyMove,
	coach.Forks:      Forks,
	coach.Blocks:     Blocks,
	coach.ForcesWin:  ForcesWin,
	coach.StopsFork:  StopsFork,
	coach.OnlyDraw:   OnlyDraw,
	coach.HoldsOut:   HoldsOut,
	coach.TakesBoard: TakesBoard,
	coach.Strongest:  Strongest,
}

// Grade is how good a move was.
type Grade string

// The grades, best first. A Slower move still wins, and a Slip is an estimate's small doubt.
const (
	Good      Grade = "good"
	Slower    Grade = "slower"
	Slip      Grade = "slip"
	MissedWin Grade = "missed-win"
	Mistake   Grade = "mistake"
)

var grades = [...]Grade{
	coach.Good:      Good,
	coach.Slower:    Slower,
	coach.Slip:      Slip,
	coach.MissedWin: MissedWin,
	coach.Mistake:   Mistake,
}
