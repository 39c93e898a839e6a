package recordsview

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// gamesAtFirst keeps the finished games within a short scroll, and each press for more adds gamesPerPress.
const gamesAtFirst, gamesPerPress = 5, 20

// A GameList is the unfinished and the recent games of both kinds. A press on one opens it.
type GameList struct {
	app.Compo

	Host    ui.Host
	Store   *store.Store
	Picture func(game.Game) (app.UI, error)
	OnOpen  func(game.Game)

	moreUnfinished, moreFinished int
}

// Render draws the list.
func (l *GameList) Render() app.UI {
	unfinished, moreUnfinished := l.Store.List(gamesAtFirst+l.moreUnfinished, false, browser.Now())
	finished, moreFinished := l.Store.List(gamesAtFirst+l.moreFinished, true, browser.Now())
	return app.Div().Class("dialog-body choices game-list").Body(
		app.If(len(unfinished)+len(finished) == 0, func() app.UI { return app.P().Class("small-print").Text(words.Say("games.none")) }),
		l.section("unfinished-games", "games.unfinished", "button.moreUnfinished", unfinished, moreUnfinished, &l.moreUnfinished),
		l.section("recent-games", "games.finished", "button.moreFinished", finished, moreFinished, &l.moreFinished),
	)
}

func (l *GameList) section(id string, title, showMore words.Key, shown []game.Game, hasMore bool, more *int) app.UI {
	return app.If(len(shown) > 0, func() app.UI {
		return ui.Section(words.Say(title),
			app.Div().ID(id).Class("cards").Body(app.Range(shown).Slice(func(i int) app.UI { return l.card(shown[i]) })),
			app.If(hasMore, func() app.UI {
				return &ui.Button{Label: words.Say(showMore), OnPress: func() {
					*more += gamesPerPress
					firstNew := "#" + id + " > :nth-child(" + strconv.Itoa(len(shown)+1) + ")"
					l.Host.AfterRedraw(func() { browser.Focus(firstNew) })
				}}
			}),
		)
	})
}

func (l *GameList) card(g game.Game) app.UI {
	title := names.Game(l.Store, score.CategoryOf(g))
	if date, daily := g.Date(); daily {
		title = words.Say("games.daily", words.Args{"map": title, "date": date})
	}
	picture := func() app.UI {
		if drawn, err := l.Picture(g); err == nil {
			return drawn
		}
		return app.Div().Class("picture") // Opening it will say that it is damaged.
	}
	return &ui.Card{Title: title, Summary: summary(g), Picture: picture, OnPress: func() { l.OnOpen(g) }}
}

func summary(g game.Game) string {
	moves := words.Say("games.moves", words.Args{"n": len(g.Played())})
	if g.Kind() == game.TreasureHunt {
		moves = words.Say("result.digs", words.Args{"n": len(g.Moves)})
	}
	return words.Notes(
		result(g), moves,
		ui.When(g.Undone > 0 && g.Vs != game.Remote, words.Say("games.undone", words.Args{"n": g.Undone})),
		ui.When(g.Practice, words.Say("games.practice")),
		lastPlayed(g),
	)
}

func result(g game.Game) string {
	switch {
	case !g.Over() && g.Vs != game.Remote:
		return ""
	case !g.Over() && g.FirstsTurn():
		return words.Say("games.yourTurn")
	case !g.Over() && g.Room == "" && len(g.Played()) > g.Sent:
		return words.Say("games.unsent")
	case !g.Over():
		return words.Say("games.theirTurn")
	case g.Result == game.Drawn:
		return words.Say("games.drawn")
	case g.Vs == game.SameDevice && (g.Result == game.FirstWon) == (g.Seat(tictactoe.X) == game.First):
		return words.Say("games.wonBy", words.Args{"mark": names.Mark(tictactoe.X)})
	case g.Vs == game.SameDevice:
		return words.Say("games.wonBy", words.Args{"mark": names.Mark(tictactoe.O)})
	case g.Result == game.FirstWon:
		return words.Say("games.won")
	}
	return words.Say("games.lost")
}

func lastPlayed(g game.Game) string {
	switch at := browser.Local(time.Unix(g.PlayedAt, 0)); {
	case at.Year() <= 1970 || g.Mode.Daily(): // Version 1 kept no times, and a day's map has its date.
		return ""
	case treasure.DateOf(at.Date()) == browser.Today():
		return words.Say("games.today")
	default:
		return words.Say("games.date", words.Args{"date": treasure.DateOf(at.Date())})
	}
}
