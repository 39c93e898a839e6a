package recordsview

import (
	"cmp"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// gamesAtFirst keeps the summary within a short scroll, and each press for more adds gamesPerPress.
const gamesAtFirst, gamesPerPress = 3, 20

func (p *Page) unfinished() app.UI {
	return p.games("unfinished-games", "games.unfinished", "button.moreUnfinished", false, &p.moreUnfinished)
}

func (p *Page) finished() app.UI {
	return p.games("recent-games", "games.finished", "button.moreFinished", true, &p.moreFinished)
}

func (p *Page) games(id string, title, showMore words.Key, finished bool, more *int) app.UI {
	shown, hasMore := p.Store.List(gamesAtFirst+*more, finished, browser.Now())
	var rows []app.UI
	for _, g := range shown {
		rows = append(rows, &gameRow{Title: p.title(g), Details: p.details(g), Picture: p.picture(g), OnPress: func() { p.OnOpen(g) }})
	}
	return list(id, words.Say(title), rows, app.If(hasMore, func() app.UI {
		return &ui.Button{Label: words.Say(showMore), Icon: "down", Style: ui.Quiet, OnPress: func() {
			*more += gamesPerPress
			firstNew := "#" + id + " > :nth-child(" + strconv.Itoa(len(shown)+1) + ")"
			p.Host.AfterRedraw(func() { browser.Focus(firstNew) })
		}}
	}))
}

// A gameRow opens a saved game.
type gameRow struct {
	app.Compo

	Title, Details string
	Picture        func() app.UI
	OnPress        func()
}

func (r *gameRow) Render() app.UI {
	return app.Button().Type("button").Class("record").OnClick(r.press).Body(
		app.Div().Class("record-picture").Body(r.Picture()), caption(r.Title, r.Details), ui.Icon("right"),
	)
}

func (r *gameRow) press(app.Context, app.Event) { r.OnPress() }

func (p *Page) picture(g game.Game) func() app.UI {
	return func() app.UI {
		if drawn, err := p.Picture(g); err == nil {
			return drawn
		}
		return app.Div().Class("picture") // Opening it will say that it is damaged.
	}
}

func (p *Page) title(g game.Game) string {
	category := score.CategoryOf(g)
	if g.Kind() != game.TreasureHunt && g.Vs == game.SameDevice {
		return p.pairing(category, p.players(g))
	}
	if date, daily := g.Date(); daily {
		return words.Say("games.daily", words.Args{"map": names.Game(p.Store, category), "date": date})
	}
	return names.Game(p.Store, category)
}

// players are those who finished a game at this device, or who would play on with it.
func (p *Page) players(g game.Game) [2]score.Identity {
	if !g.Over() {
		return score.Identities(p.Store.Players.Get())
	}
	return [2]score.Identity{
		{Name: p.Store.PlayerName(g.Players[game.First]), Seat: game.First},
		{Name: p.Store.PlayerName(g.Players[game.Second]), Seat: game.Second},
	}
}

func (p *Page) details(g game.Game) string {
	moves := words.Say("games.moves", words.Args{"n": len(g.Played())})
	if g.Kind() == game.TreasureHunt {
		moves = words.Say("result.digs", words.Args{"n": len(g.Moves)})
	}
	return words.Notes(
		p.result(g), moves,
		ui.When(g.Undone > 0 && g.Vs != game.Remote, words.Say("games.undone", words.Args{"n": g.Undone})),
		ui.When(g.Practice, words.Say("games.practice")),
		lastPlayed(g),
	)
}

func (p *Page) result(g game.Game) string {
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
	case g.Vs == game.SameDevice:
		return words.Say("games.wonBy", words.Args{"name": p.winner(g)})
	case g.Result == game.FirstWon:
		return words.Say("games.won")
	}
	return words.Say("games.lost")
}

// winner is a name, or else the mark that won.
func (p *Page) winner(g game.Game) string {
	seat := game.First
	if g.Result == game.SecondWon {
		seat = game.Second
	}
	return cmp.Or(p.players(g)[seat].Name, names.Mark(g.Side(seat)))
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
