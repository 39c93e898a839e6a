package position

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Ultimate's lesson is on being sent up to the first of these moves, and then on how to win.
const sendingMoves, lessonMoves = 4, 6

// lesson returns what to say of the last move, and the class that lays it on the
// row of small boards where it hides least: never the one in play, nor that move.
func lesson(p *tictactoe.Position) (text, class string) {
	target, sent := p.SentTo()
	if !sent {
		return "", ""
	}
	var hidden [3]int
	hidden[target/3] = 3 * lessonMoves
	for ago := range p.Ply() {
		square, _ := p.Earlier(ago)
		b, _ := tictactoe.BoardOf(square)
		hidden[b/3]++
		if ago == 0 {
			hidden[b/3] += lessonMoves
		}
	}
	best := 0
	for row := range hidden {
		if hidden[row] <= hidden[best] {
			best = row
		}
	}
	text = words.Say("lesson.ultimate.goal")
	if p.Ply() <= sendingMoves {
		text = words.Say("lesson.ultimate.sent", words.Args{"mover": names.Mark(p.Turn().Other()), "mark": names.Mark(p.Turn()), "board": BoardName(target)})
	}
	return text, " caption-" + strconv.Itoa(best)
}

// sendingArrow points from the last move to the small board that it sent the opponent to.
func sendingArrow(p *tictactoe.Position) app.UI {
	square, _ := p.Last()
	target, sent := p.SentTo()
	if from, _ := tictactoe.BoardOf(square); !sent || from == target {
		return nil
	}
	size := p.Variant().Size()
	centre := (int(target)/3*3+1)*size + int(target)%3*3 + 1
	return board.Arrow(size, board.Line{From: int(square), To: centre})
}
