package recordsview

import (
	"cmp"
	"sort"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// friendsAtFirst is how many scores against friends elsewhere are drawn, until more are asked for.
const friendsAtFirst = 10

// matchScores is the table of Tic-tac-toe's scores.
type matchScores struct {
	app.Compo
	Host  ui.Host
	Store *store.Store
	more  int
}

func (m *matchScores) Render() app.UI {
	book, byVariant := m.Store.Scores(), map[string][]score.Category{}
	var elsewhere []score.Category
	played := map[score.Category]int{}
	for _, category := range book.Categories() {
		if played[category] = book.Tally(category).Played; category.Game().Vs == game.Remote && played[category] > 0 {
			elsewhere = append(elsewhere, category)
		}
	}
	sort.Slice(elsewhere, func(i, j int) bool { return played[elsewhere[i]] > played[elsewhere[j]] })
	shown := elsewhere[:min(len(elsewhere), friendsAtFirst+m.more)]
	for _, category := range shown {
		byVariant[category.Game().Variant] = append(byVariant[category.Game().Variant], category)
	}
	var rows []app.UI
	for _, v := range tictactoe.Variants() {
		for _, vs := range game.Opponents() {
			rows = append(rows, m.rows(score.CategoryOf(game.Game{Setup: game.Setup{Variant: v.ID(), Vs: vs}}))...)
		}
		for _, category := range byVariant[v.ID()] {
			rows = append(rows, m.rows(category)...)
		}
	}
	return app.Div().Body(
		table(rows, words.Say("records.game"), words.Say("records.played"), words.Say("records.won")),
		app.If(len(shown) < len(elsewhere), func() app.UI {
			return &ui.Button{Label: words.Say("button.moreScores"), OnPress: func() { m.more += 5 * friendsAtFirst }}
		}),
	)
}

// rows has one for each person, or pair of people. It names those who are not the ones in the seats.
func (m *matchScores) rows(category score.Category) (rows []app.UI) {
	seated, vs := score.Identities(m.Store.Players.Get()), category.Game().Vs
	for _, r := range m.Store.Scores().Rows(category) {
		if vs == game.SameDevice && (r.Players[game.Second].Is(seated[game.First]) || r.Players[game.First].Is(seated[game.Second])) {
			r = r.Swapped()
		}
		won, who := app.Text(r.Wins[game.First]), ""
		switch first := nameOf(r.Players[game.First]); {
		case vs == game.SameDevice:
			won = app.Text(words.Say("records.wonEach", words.Args{"first": r.Wins[game.First], "second": r.Wins[game.Second]}))
			who = ui.When(r.Players != seated, words.Notes(first, nameOf(r.Players[game.Second])))
		case vs != game.Remote:
			who = ui.When(r.Players[game.First] != seated[game.First], first)
		}
		rows = append(rows, row(words.Notes(names.Category(m.Store, category), who), app.Text(r.Played), won))
	}
	return rows
}

func nameOf(who score.Identity) string {
	return cmp.Or(who.Name, names.DefaultPlayer(game.Setup{}.Side(who.Seat)))
}

func huntScores(saves *store.Store) app.UI {
	var rows []app.UI
	for _, mode := range treasure.Modes() {
		if tally := saves.Scores().Tally(score.Category(mode)); tally.Played > 0 {
			rows = append(rows, row(names.Mode(mode), app.Text(tally.Played), app.Text(tally.Wins[game.First])))
		}
	}
	return table(rows, words.Say("records.map"), words.Say("records.played"), words.Say("records.won"))
}
