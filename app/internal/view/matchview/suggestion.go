package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/record"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/scoreboard"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// suggestion is what a player may want next: an opponent, another game, or more from the coach.
func (s *Screen) suggestion() app.UI {
	change, renamed := s.Match.NameChange()
	switch m := s.Match; {
	case m.Hints.State() == match.Hinting:
		return s.whyHint()
	case m.Hints.State() == match.Searching:
		return nil
	case m.Game().Practice && m.Position().Ply() == m.Game().From && m.Game().Variant == record.Variant && m.Game().From > 0:
		return app.Div().Class("offers").Body(
			&ui.Button{ID: "review-so-far", Label: words.Say("button.review"), Icon: "review", OnPress: s.OnReviewSoFar},
			&ui.Button{ID: "end-practice", Label: words.Say("button.endPractice"), OnPress: m.EndPractice},
		)
	case m.Game().Practice:
		return ui.Practice(words.Say("match.practice"), m.EndPractice)
	case renamed && (m.Position().Ply() < 2 || m.Position().Over()):
		return s.nameChange(change)
	case m.Position().Over():
		return s.nextGame()
	case m.Position().Ply() == 0 && m.Game().Vs == game.SameDevice:
		return s.otherOpponents()
	case s.Frame.Settings.Outcomes.On:
		return app.Div().Class("why suggestion").Body(s.outcomesSwitch())
	case m.Position().Ply() == 0:
		return app.P().Class("aside suggestion").Text(names.VariantSummary(m.Position().Variant()))
	}
	return nil
}

func (s *Screen) otherOpponents() app.UI {
	return app.Div().Class("offers ways suggestion").Body(
		&ui.Button{ID: "play-computer", Label: words.Say("button.playComputer"), Art: "robot", OpensBoard: true, OnPress: s.playComputer},
		&ui.Button{ID: "invite", Label: words.Say("button.invite"), Icon: "message", OpensDialog: true, OnPress: s.OnInvite},
	)
}

func (s *Screen) playComputer() { s.Match.ChooseOpponent(s.Match.UsualLevel()) }

func (s *Screen) nextGame() app.UI {
	m := s.Match
	starter := m.Player(tictactoe.O)
	next := &ui.Button{ID: "next-game", Style: ui.Filled, OnPress: m.SwapSides}
	var harder app.UI
	switch level, suggested := m.NextLevel(); {
	case suggested:
		next.Label, next.Style = words.Say("next.game"), ui.Tonal
		harder = &ui.Button{
			ID: "next-level", Label: words.Say("next.level", words.Args{"level": names.Level(level)}), Art: scoreboard.LevelFace(level), Style: ui.Filled,
			OnPress: s.moveUp,
		}
	case starter.Holder == session.Computer:
		next.Label = words.Say("next.computerStarts")
	case m.Holder(tictactoe.X) == session.Computer:
		next.Label = words.Say("next.youStart")
	case starter.Person.Shown() != "":
		next.Label = words.Say("next.namedStarts", words.Args{"name": starter.Person.Shown()})
	default:
		next.Label = words.Say("next.otherStarts")
	}
	return app.Div().Class("offers").Body(next, harder)
}

func (s *Screen) moveUp() {
	if level, suggested := s.Match.NextLevel(); suggested {
		s.Match.ChooseOpponent(level)
	}
}

// nameChange says whose wins a new name has, and lets the player say otherwise.
func (s *Screen) nameChange(change store.NameChange) app.UI {
	text := words.Say("name.new", words.Args{"name": change.To.Name})
	other := words.Say("button.samePlayer", words.Args{"name": change.From.Name})
	if change.Corrected {
		text = words.Say("name.corrected", words.Args{"name": change.To.Name, "value": change.From.Name})
		other = words.Say("button.newPlayer")
	}
	return app.P().ID("name-change").Class("aside").Body(app.Span().Text(text), &ui.Button{Label: other, OnPress: s.Match.Overrule})
}
