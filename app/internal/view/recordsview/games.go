package recordsview

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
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
	Store   *save.Store
	Picture func(save.Game) (app.UI, error)
	OnOpen  func(save.Game)

	moreUnfinished, moreFinished int
}

// Render draws the list.
func (l *GameList) Render() app.UI {
	games := slices.Concat(l.Store.Matches.List(), l.Store.Hunts.List())
	save.SortLatestFirst(games)
	var unfinished, finished []save.Game
	for _, game := range games {
		if game.Over() {
			finished = append(finished, game)
		} else {
			unfinished = append(unfinished, game)
		}
	}
	return app.Div().Class("dialog-body choices game-list").Body(
		app.If(games == nil, func() app.UI { return app.P().Class("small-print").Text(words.Say("games.none")) }),
		l.section("unfinished-games", "games.unfinished", "button.moreUnfinished", unfinished, &l.moreUnfinished),
		l.section("recent-games", "games.finished", "button.moreFinished", finished, &l.moreFinished),
	)
}

func (l *GameList) section(id string, title, showMore words.Key, games []save.Game, more *int) app.UI {
	shown := games[:min(len(games), gamesAtFirst+*more)]
	return app.If(len(games) > 0, func() app.UI {
		return ui.Section(words.Say(title),
			app.Div().ID(id).Class("cards").Body(app.Range(shown).Slice(func(i int) app.UI { return l.card(shown[i]) })),
			app.If(len(shown) < len(games), func() app.UI {
				return &ui.Button{Label: words.Say(showMore), OnPress: func() {
					*more += gamesPerPress
					firstNew := "#" + id + " > :nth-child(" + strconv.Itoa(len(shown)+1) + ")"
					l.Host.AfterRedraw(func() { browser.Focus(firstNew) })
				}}
			}),
		)
	})
}

func (l *GameList) card(game save.Game) app.UI {
	title := names.Game(l.Store, game.Pairing())
	if date, daily := game.Date(); daily {
		title = words.Say("games.daily", words.Args{"map": title, "date": date})
	}
	picture := func() app.UI {
		if drawn, err := l.Picture(game); err == nil {
			return drawn
		}
		return app.Div().Class("picture") // Opening it will say that it is damaged.
	}
	return &ui.Card{Title: title, Summary: summary(game), Picture: picture, OnPress: func() { l.OnOpen(game) }}
}

func summary(game save.Game) string {
	moves := words.Say("games.moves", words.Args{"n": len(game.Played())})
	if game.Variant == "" {
		moves = words.Say("result.digs", words.Args{"n": len(game.Moves)})
	}
	return words.Notes(
		result(game), moves,
		ui.When(game.Undone > 0 && game.Vs != save.Elsewhere, words.Say("games.undone", words.Args{"n": game.Undone})),
		ui.When(game.Practice, words.Say("games.practice")),
		lastOpened(game),
	)
}

func result(game save.Game) string {
	switch {
	case !game.Over() && game.Vs != save.Elsewhere:
		return ""
	case !game.Over() && game.FirstsTurn():
		return words.Say("games.yourTurn")
	case !game.Over() && game.Room == "" && len(game.Played()) > game.Sent:
		return words.Say("games.unsent")
	case !game.Over():
		return words.Say("games.theirTurn")
	case game.Result == save.Drawn:
		return words.Say("games.drawn")
	case game.Vs == save.Friend && (game.Result == save.FirstWon) == (game.Seat(tictactoe.X) == save.First):
		return words.Say("games.wonBy", words.Args{"mark": names.Mark(tictactoe.X)})
	case game.Vs == save.Friend:
		return words.Say("games.wonBy", words.Args{"mark": names.Mark(tictactoe.O)})
	case game.Result == save.FirstWon:
		return words.Say("games.won")
	}
	return words.Say("games.lost")
}

func lastOpened(game save.Game) string {
	now := browser.Now()
	switch at := time.UnixMilli(game.At).In(now.Location()); {
	case at.Year() <= 1970 || game.Mode.Daily(): // Version 1 kept no times, and a day's map has its date.
		return ""
	case treasure.DateOf(at.Date()) == treasure.DateOf(now.Date()):
		return words.Say("games.today")
	default:
		return words.Say("games.date", words.Args{"date": treasure.DateOf(at.Date())})
	}
}
