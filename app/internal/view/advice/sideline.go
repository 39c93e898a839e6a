package advice

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/coach"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// SidelineWords says what a sideline comes to, and whether that is sure.
func SidelineWords(l *coach.Sideline) string {
	leader, chance := leaderOf(l.Chance)
	switch {
	case l.State == coach.Asked:
		return words.Say("line.looking")
	case !l.Proven && chance == 100:
		return words.Say("line.begins", words.Args{"leader": leader})
	case !l.Proven:
		return words.Say("line.estimate", words.Args{"leader": leader, "percent": chance})
	case chance == 50:
		return words.Say("line.drawn")
	}
	return words.Say("line.won", words.Args{"leader": leader, "n": len(l.Moves)})
}

// SidelineLine draws what the coach says of a sideline. Screen readers also hear its moves.
func SidelineLine(text string, l *coach.Sideline) app.UI { return ui.Coach(text, "", sidelineMoves(l)) }

// SidelineBoard returns where a sideline has got to, with its moves as ghosts.
func SidelineBoard(l *coach.Sideline) (tictactoe.Position, []board.Cell) {
	return position.Ghosts(l.From.Position, l.Moves[:l.Shown], l.Numbered())
}

// sidelineMoves reads out the ghosts. Those that are still to appear are read at once, and so only once.
func sidelineMoves(l *coach.Sideline) string {
	switch l.State {
	case coach.Asked:
		return ""
	case coach.Unfolding:
		return position.GhostWords(l.From.Position, l.Moves)
	}
	return position.GhostWords(l.From.Position, l.Moves[:l.Shown])
}

// StepButtons go back and forward by a move, except from the first and the last.
func StepButtons(style ui.Style, first, last bool, step func(by int)) (previous, next app.UI) {
	return &ui.Button{ID: "previous", Label: words.Say("button.previous"), Icon: "left", Style: style, Disabled: first, OnPress: func() { step(-1) }},
		&ui.Button{ID: "next", Label: words.Say("button.next"), Icon: "right", Style: style, Disabled: last, OnPress: func() { step(1) }}
}

// StepKey lets the arrows do the same, and reports whether it used the key. The board keeps the arrows while it has the focus.
func StepKey(chord string, step func(by int)) bool {
	by := map[string]int{"arrowleft": -1, "arrowright": 1}[chord]
	if by == 0 || browser.HasFocus("[data-cell]") {
		return false
	}
	step(by)
	return true
}
