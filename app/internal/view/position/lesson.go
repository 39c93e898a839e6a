package position

import (
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Ultimate's lesson is on being sent up to the first of these moves, and then on how to win.
const sendingMoves, lessonMoves = 4, 6

// Lesson returns what a variant has to teach of its last move, early in a game. It may be "".
func Lesson(p tictactoe.Position) string { return presenterOf(p).lesson(p) }

func (smallBoards) lesson(p tictactoe.Position) string {
	switch target, sent := p.SentTo(); {
	case !sent || p.Ply() > lessonMoves:
		return ""
	case p.Ply() <= sendingMoves:
		return words.Say("lesson.ultimate.sent", words.Args{"mover": names.Mark(p.Turn().Other()), "mark": names.Mark(p.Turn()), "board": BoardName(target)})
	}
	return words.Say("lesson.ultimate.goal")
}
