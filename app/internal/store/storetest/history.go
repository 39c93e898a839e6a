package storetest

import (
	"math/rand/v2"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// History returns the storage of someone who, on each of some days before gametest.Today, won a daily map, solved a puzzle
// and played some games at random, going round the variants. If they have friends elsewhere, one game in five is against those.
func History(days, gamesADay, friends int) kv.Memory {
	storage, random := kv.Memory{}, rand.New(rand.NewPCG(1, 2))
	saves := migrate.Open(storage, "/")
	Name(saves, "Ada", "Ben")
	// Only the latest maps are ever opened, and years of them are slow to make. The digs of these stand in for the rest.
	var wins []game.Game
	for back := range 60 {
		wins = append(wins, gametest.DayWon(gametest.Today.Add(-1-back)))
	}
	var puzzles, puzzleDays []game.ID
	order := 0
	add := func(games *store.SavedGames, g game.Game, day treasure.Date) {
		order += len(g.Moves)
		g.PlayedAt, g.Revision, g.Opened = day.Time().Unix()+random.Int64N(24*60*60), order, game.Opened{Order: order, On: day}
		games.Add(g.ID, g.History())
	}
	for back := days - 1; back >= 0; back-- {
		day, hunt := gametest.Today.Add(-1-back), wins[back%len(wins)]
		hunt.ID, hunt.Seed = game.MapID(hunt.Mode, uint32(day)), uint32(day)
		hunt.Millis, hunt.Flawless = 30_000+random.IntN(200_000), back%2 == 0
		add(saves.Hunts, hunt, day)
		puzzles, puzzleDays = append(puzzles, game.NewID(random)), append(puzzleDays, game.DayID(day))
		for n := range gamesADay {
			g := randomMatch(random, tictactoe.Variants()[(back*gamesADay+n)%len(tictactoe.Variants())])
			if friends > 0 && n%5 == 0 {
				g.Vs, g.SelfID, g.PeerID, g.Sent = game.Remote, "self", game.DerivedID(strconv.Itoa(random.IntN(friends))), len(g.Moves)
				saves.Meet(g.PeerID, game.Person{Name: "Friend " + string(g.PeerID[:4])}, gametest.Noon)
			}
			g.Players = saves.Identify(g.Vs, "history")
			add(saves.Matches, g, day)
		}
		if back%400 == 0 {
			saves.Tidy()
			saves.Save()
		}
	}
	saves.Puzzles.Update(func(log *store.PuzzleLog) {
		log.Solved, log.Days = map[string]game.IDSet{"four/2": game.NewIDSet(puzzles...)}, game.NewIDSet(puzzleDays...)
	})
	return storage
}

func randomMatch(random *rand.Rand, variant *tictactoe.Variant) game.Game {
	opponents := game.Opponents()
	g := game.Game{ID: game.NewID(random), Setup: game.Setup{Variant: variant.ID(), Vs: opponents[random.IntN(len(opponents))], Swapped: random.IntN(2) == 0}}
	position := tictactoe.New(variant)
	for !position.Over() {
		legal := position.Legal()
		position, _ = position.Play(legal[random.IntN(len(legal))])
	}
	g.Moves, g.Ending = game.MovesOf(position.Moves()), g.MatchEnding(position)
	return g
}
