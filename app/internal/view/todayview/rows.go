package todayview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/today"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/maptile"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A row is one thing to play. All of it is the button.
type row struct {
	app.Compo

	// Daily is its page hook, if it has one.
	Daily       string
	Picture     func() app.UI
	Title, Note string
	Standing    score.Standing
	OnPress     func()
}

func (r *row) Render() app.UI {
	end := maptile.Stamp(r.Standing)
	switch r.Standing {
	case score.Unplayed:
		end = app.Span().Class("agenda-verb").Text(words.Say("button.play"))
	case score.Begun:
		end = app.Span().Class("agenda-verb").Text(words.Say("today.continue"))
	}
	return app.Button().Type("button").DataSet("daily", r.Daily).OnClick(r.press).Body(
		r.Picture(),
		app.Span().Class("agenda-words").Body(app.Elem("b").Text(r.Title), app.Span().Text(r.Note)),
		end,
	)
}

func (r *row) press(app.Context, app.Event) { r.OnPress() }

func (p *Page) maps(date treasure.Date, isToday bool) (rows []app.UI) {
	for _, m := range p.Agenda.Maps(date) {
		rows = append(rows, &row{
			Daily:   ui.When(isToday, string(m.Mode)),
			Picture: func() app.UI { return maptile.Picture(m.Mode) },
			Title:   names.Size(m.Mode), Note: mapNote(m), Standing: m.Standing,
			OnPress: func() { p.OnMap(m.Mode, date) },
		})
	}
	return rows
}

func mapNote(m today.Map) string {
	switch a, digs := m.Attempt, len(m.Attempt.Moves); {
	case m.Standing == score.Unplayed:
		return words.Say(words.Key("today.about." + m.Mode.Size()))
	case digs == 0:
		return maptile.Words(m.Standing)
	case a.Result == game.FirstWon:
		return words.Notes(maptile.Words(m.Standing), names.Figures(digs, digs-a.OverPar, a.Seconds(), a.Flawless))
	default:
		return words.Notes(maptile.Words(m.Standing), names.Figures(digs, 0, 0, false))
	}
}

func (p *Page) puzzle(date treasure.Date) app.UI {
	request, standing := protocol.DailyPuzzle(date), p.Agenda.Puzzle()
	variant, _ := tictactoe.Lookup(request.Variant) // It is one of the engine's own.
	state := ui.When(standing >= score.WonLate, words.Say("today.solved")) + ui.When(standing == score.Lost, words.Say("today.revealed"))
	return &row{
		Daily: "puzzle", Picture: puzzlePicture, Standing: standing, OnPress: func() { p.OnDailyPuzzle(date) },
		Title: words.Say("puzzle.winIn", words.Args{"n": request.Win}), Note: words.Notes(words.Say("puzzle.daily"), names.Variant(variant), state),
	}
}

func puzzlePicture() app.UI { return ui.Art("puzzle") }

func (p *Page) waiting(streak score.Streak) (rows []app.UI) {
	if streak.IfSaved > 0 {
		yesterday := p.Agenda.Date().Add(-1)
		title, open := words.Say("today.yesterday"), p.OnYesterday
		if !p.Agenda.Log().MapOpen(yesterday) {
			title, open = words.Say("today.yesterdaysPuzzle"), func() { p.OnDailyPuzzle(yesterday) }
		}
		rows = append(rows, &row{
			Daily: "yesterday", Picture: func() app.UI { return ui.Art("flame") }, Standing: score.Begun,
			Title: title, Note: words.Say("today.saveStreak", words.Args{"days": streak.IfSaved}), OnPress: open,
		})
	}
	for _, turn := range p.Agenda.Turns() {
		rows = append(rows, p.turn(turn))
	}
	if p.Agenda.PuzzleDue() {
		rows = append(rows, &row{Daily: "own-puzzle", Picture: puzzlePicture, Title: words.Say("puzzle.title"), Note: words.Say("today.puzzleDue"), OnPress: p.OnOwnPuzzle})
	}
	return rows
}

func (p *Page) turn(turn today.Turn) app.UI {
	title := words.Say("today.yourTurn")
	if turn.Unsent {
		title = words.Say("today.unsent")
	} else if turn.Friend != "" && len(turn.Game.Played()) > 0 {
		title = words.Say("today.moved", words.Args{"name": turn.Friend})
	}
	variant, _ := tictactoe.Lookup(turn.Game.Variant) // The store lists only games that it knows.
	note := names.Variant(variant)
	if played := treasure.DateOf(browser.Local(time.Unix(turn.Game.PlayedAt, 0)).Date()); turn.Game.PlayedAt > 0 && played < p.Agenda.Date() {
		note = words.Notes(note, words.Date(played, words.Short))
	}
	picture := func() app.UI {
		if drawn, err := position.Picture(turn.Game); err == nil {
			return drawn
		}
		return app.Div().Class("picture") // Opening it will say that it is damaged.
	}
	return &row{Picture: picture, Title: title, Note: note, OnPress: func() { p.OnGame(turn.Game) }}
}
