package recordsview

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// friendsAtFirst is how many scores against friends elsewhere are drawn, and each press for more adds friendsPerPress.
const friendsAtFirst, friendsPerPress = 3, 50

func (p *Page) matchScores(all *summary) app.UI {
	friends := all.friends[:min(len(all.friends), friendsAtFirst+p.moreFriends)]
	var rows []app.UI
	for _, v := range tictactoe.Variants() {
		for _, vs := range game.Opponents() {
			if category := score.CategoryOf(game.Game{Setup: game.Setup{Variant: v.ID(), Vs: vs}}); all.tallies[category].Played > 0 {
				rows = append(rows, p.matchRows(category)...)
			}
		}
		for _, friend := range friends {
			if friend.category.Game().Variant == v.ID() {
				rows = append(rows, p.matchRows(friend.category)...)
			}
		}
	}
	return list("match-scores", words.Say("tictactoe.name"), rows, app.If(len(friends) < len(all.friends), func() app.UI {
		return &ui.Button{Label: words.Say("button.moreScores"), Icon: "down", Style: ui.Quiet, OnPress: func() { p.moreFriends += friendsPerPress }}
	}))
}

// matchRows has one for each person, or pair of people. Against the computer it names only someone who is not in the seat now.
func (p *Page) matchRows(category score.Category) (rows []app.UI) {
	seated, vs := score.Identities(p.Store.Players.Get()), category.Game().Vs
	for _, r := range p.Store.Scores().Rows(category) {
		if vs != game.SameDevice {
			first := r.Players[game.First]
			who := ui.When(vs != game.Remote && first != seated[game.First], nameOf(first))
			rows = append(rows, scoreRow(names.Category(p.Store, category), words.Notes(who, played(r.Played)), wins(r.Wins[game.First])))
			continue
		}
		if r.Players[game.Second].Is(seated[game.First]) || r.Players[game.First].Is(seated[game.Second]) {
			r = r.Swapped()
		}
		// Three elements, so that the wins run the same way as the names.
		wins := app.Span().Class("record-figure between-two").Body(
			app.Elem("b").Text(r.Wins[game.First]), app.Span().Text("–"), app.Elem("b").Text(r.Wins[game.Second]),
		)
		rows = append(rows, scoreRow(p.pairing(category, r.Players), played(r.Played), wins))
	}
	return rows
}

// pairing names a game between two people at this device, by their names if either has one.
func (p *Page) pairing(category score.Category, who [2]score.Identity) string {
	v, err := tictactoe.Lookup(category.Game().Variant)
	if err != nil || who[0].Name+who[1].Name == "" {
		return names.Category(p.Store, category)
	}
	return words.Say("records.pairing", words.Args{"variant": names.Variant(v), "name": nameOf(who[0]), "opponent": nameOf(who[1])})
}

func nameOf(who score.Identity) string {
	return cmp.Or(who.Name, names.DefaultPlayer(game.Setup{}.Side(who.Seat)))
}

func (s *summary) puzzleScores() app.UI {
	var rows []app.UI
	for _, each := range s.puzzles {
		hardest := words.Say("records.hardest", words.Args{"puzzle": words.Say("puzzle.winIn", words.Args{"n": each.longest})})
		rows = append(rows, scoreRow(names.Variant(each.variant), hardest, figure(each.solved, words.Say("records.solved"))))
	}
	return list("puzzle-scores", words.Say("puzzle.title"), rows, nil)
}

func (s *summary) huntScores() app.UI {
	var rows []app.UI
	for _, mode := range treasure.Modes() {
		if tally := s.tallies[score.Category(mode)]; tally.Played > 0 {
			unaided := ui.When(tally.Unaided > 0, words.Say("records.unaided", words.Args{"wins": tally.Unaided}))
			if tally.Flawless > 0 {
				unaided = words.Say("records.flawless", words.Args{"unaided": unaided, "wins": tally.Flawless})
			}
			details := words.Notes(played(tally.Played), unaided, ui.When(tally.Hinted > 0, words.Say("records.hinted", words.Args{"wins": tally.Hinted})))
			rows = append(rows, scoreRow(names.Mode(mode), details, wins(tally.Wins[game.First])))
		}
	}
	return list("hunt-scores", words.Say("treasure.name"), rows, nil)
}

func (s *summary) times() app.UI {
	var rows []app.UI
	for _, mode := range treasure.Modes() {
		if best := s.bestTimes[string(mode)]; best.Seconds > 0 {
			clock := app.Span().Class("record-figure").Body(app.Elem("b").Text(names.Clock(best.Seconds)))
			rows = append(rows, scoreRow(names.Mode(mode), names.Figures(best.Digs, best.Par, 0, best.Flawless), clock))
		}
	}
	return list("best-times", words.Say("records.bestTimes"), rows, nil)
}

// parChart has bars as decoration, and its figures as text.
func (s *summary) parChart() app.UI {
	most := slices.Max(s.hunts.OverPar[:])
	if most == 0 {
		return nil
	}
	var bars []app.UI
	for i, n := range s.hunts.OverPar {
		bars = append(bars, app.P().Body(app.Span().Text(parLabel(i-1)+" "), ui.Bar(n, most), app.Elem("b").Text(n)))
	}
	return ui.Section(words.Say("records.par"), app.Div().ID("par-chart").Body(bars...))
}

func parLabel(over int) string {
	switch {
	case over < 0:
		return words.Say("records.underPar")
	case over == 0:
		return words.Say("records.onPar")
	}
	return words.Say("records.overPar", words.Args{"n": over})
}

func played(games int) string { return words.Say("scores.played", words.Args{"n": games}) }

func scoreRow(title, details string, result app.UI) app.UI {
	return app.P().Class("record").Body(caption(title, details), result)
}

func figure(n int, unit string) app.UI {
	return app.Span().Class("record-figure").Body(app.Elem("b").Text(n), app.Span().Text(" "+unit))
}

func wins(n int) app.UI { return figure(n, words.Say("records.won", words.Args{"n": n})) }
