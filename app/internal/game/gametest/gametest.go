// Package gametest makes games for tests.
package gametest

import (
	"strings"
	"time"

	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest" // Errors are checked in English.

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
	"pgregory.net/rapid"
)

// Today is the day on which the tests play.
const Today = treasure.Date(2026_12_24)

// Noon is in the middle of Today.
var Noon = Today.Time().Add(12 * time.Hour)

// Ended returns a game with the ending that its moves give it.
func Ended(g game.Game) game.Game {
	ending, err := g.ReplayEnding()
	if err != nil {
		panic(err)
	}
	g.Ending = ending
	return g
}

// Classic returns a game of Classic for two.
func Classic(id game.ID, moves ...int) game.Game {
	return Ended(game.Game{ID: id, Setup: game.DefaultSetup(), Branch: game.Branch{Moves: moves}})
}

// ClassicWin returns one that X has won.
func ClassicWin(id game.ID) game.Game { return Classic(id, 0, 3, 1, 4, 2) }

// DayWon follows the hints to a day's treasure.
func DayWon(date treasure.Date) game.Game {
	g := game.Game{ID: game.MapID(treasure.Daily, uint32(date)), Setup: game.Setup{Mode: treasure.Daily, Seed: uint32(date)}}
	hunt, _ := g.Hunt()
	for hint, found := hunt.Hint(); found; hint, found = hunt.Hint() {
		hunt, _ = hunt.Dig(hint.Square)
		g.Moves = append(g.Moves, int(hint.Square))
	}
	g.Ending = g.HuntEnding(hunt)
	return g
}

// Matches are legal games of Tic-tac-toe.
var Matches = rapid.Custom(func(t *rapid.T) game.Game {
	g := game.Game{Setup: game.Setup{Variant: rapid.SampledFrom(tictactoe.Variants()).Draw(t, "variant").ID(), Vs: rapid.SampledFrom(game.Opponents()).Draw(t, "opponent")}}
	g.Swapped = g.Vs != game.SameDevice && rapid.Bool().Draw(t, "swapped")
	played, _ := g.Match()
	for n := rapid.IntRange(0, 130).Draw(t, "moves"); n > 0 && !played.Over(); n-- {
		square := rapid.SampledFrom(played.Legal()).Draw(t, "square")
		played, _ = played.Play(square)
		g.Moves = append(g.Moves, int(square))
	}
	return Ended(g)
})

// Hunts are legal Hunts.
var Hunts = rapid.Custom(func(t *rapid.T) game.Game {
	modes := []treasure.Mode{treasure.Classic, treasure.Small, treasure.Medium, treasure.Large}
	g := game.Game{Setup: game.Setup{Mode: rapid.SampledFrom(modes).Draw(t, "mode"), Seed: rapid.Uint32().Draw(t, "seed")}}
	played, _ := g.Hunt()
	for _, square := range rapid.SliceOf(rapid.IntRange(0, len(played.View().Tiles)-1)).Draw(t, "digs") {
		if next, err := played.Dig(treasure.Square(square)); err == nil {
			played, g.Moves = next, append(g.Moves, square)
		}
	}
	g.Ending = g.HuntEnding(played)
	return g
})

// AfterALink is what people and chat apps put straight after one, in the languages of the game.
var AfterALink = rapid.Custom(func(t *rapid.T) string {
	marks := strings.Fields(`. , ; : ! ? ) ] > ' " * _ ~ / | … – — ’ ” » « “ ¡ ！ ？ ） 。 、 ， 」 』 】 》 ، ؟ ؛ 🙂 👍🏽 🎉`)
	marks = append(marks, "\u200e", "\u200f", "\u200b", "\u202c", "\u2069", "\u00a0", "\n", "\r\n", " ")
	phrases := []string{"", "", " your turn", " 2 moves left, 100%", " ¡te toca!", " é a sua vez", " à toi", " du bist dran", " دورك", "あなたの番です", "该你了"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(marks), 0, 3).Draw(t, "marks"), "") + rapid.SampledFrom(phrases).Draw(t, "phrase")
})
