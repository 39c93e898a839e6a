package save

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const (
	today  = treasure.Date(2026_12_24)
	prefix = "ninesquares:/:"
)

var noon = today.Time().Add(12 * time.Hour)

func ended(game Game) Game {
	ending, err := game.replayEnding()
	if err != nil {
		panic(err)
	}
	game.Ending = ending
	return game
}

func classic(id ID, moves ...int) Game { return ended(Game{id, DefaultSetup(), Line{Moves: moves}}) }

func classicWin(id ID) Game { return classic(id, 0, 3, 1, 4, 2) }

// dayWon follows the hints to a day's treasure.
func dayWon(date treasure.Date) Game {
	game := Game{ID: DailyID(treasure.Daily, date), Setup: Setup{Mode: treasure.Daily, Seed: uint32(date)}}
	hunt, _ := game.Hunt()
	for hint, found := hunt.Hint(); found; hint, found = hunt.Hint() {
		hunt, _ = hunt.Dig(hint.Square)
		game.Moves = append(game.Moves, int(hint.Square))
	}
	game.Ending = game.HuntEnding(hunt)
	return game
}

var matches = rapid.Custom(func(t *rapid.T) Game {
	g := Game{Setup: rapid.SampledFrom(Open(Memory{}, "/").Pairings()).Draw(t, "setup")}
	g.Swapped = g.Vs != Friend && rapid.Bool().Draw(t, "swapped")
	game, _ := g.Match()
	for n := rapid.IntRange(0, 130).Draw(t, "moves"); n > 0 && !game.Over(); n-- {
		square := rapid.SampledFrom(game.Legal()).Draw(t, "square")
		game, _ = game.Play(square)
		g.Moves = append(g.Moves, int(square))
	}
	return ended(g)
})

var hunts = rapid.Custom(func(t *rapid.T) Game {
	modes := []treasure.Mode{treasure.Classic, treasure.Small, treasure.Medium, treasure.Large}
	g := Game{Setup: Setup{Mode: rapid.SampledFrom(modes).Draw(t, "mode"), Seed: rapid.Uint32().Draw(t, "seed")}}
	game, _ := g.Hunt()
	for _, square := range rapid.SliceOf(rapid.IntRange(0, len(game.View().Tiles)-1)).Draw(t, "digs") {
		if next, err := game.Dig(treasure.Square(square)); err == nil {
			game, g.Moves = next, append(g.Moves, square)
		}
	}
	g.Ending = g.HuntEnding(game)
	return g
})

// fill plays a little of everything into a store.
func fill(t *rapid.T, store *Store) {
	for i, game := range rapid.SliceOfN(matches, 0, 6).Draw(t, "matches") {
		game.ID = derivedID([]byte{byte(i)})
		store.Matches.Put(game, noon)
	}
	for i, game := range rapid.SliceOfN(hunts, 0, 3).Draw(t, "hunts") {
		game.ID = derivedID([]byte{byte(i)})
		store.Hunts.Put(game, noon)
	}
	store.Players.Update(func(p *Players) { p[Second] = Person{ClipName(rapid.String().Draw(t, "name")), "owl"} })
	store.Settings.Update(func(s *Settings) { s.Numbers = rapid.Bool().Draw(t, "numbers") })
}

// limited is a storage with room for a number of characters.
type limited struct {
	Memory
	room int
}

func (l *limited) used() (characters int) {
	for key, value := range l.Memory {
		characters += len(key) + len(value)
	}
	return characters
}

func (l *limited) Set(key, value string) error {
	growth := len(value) - len(l.Memory[key])
	if _, found := l.Memory[key]; !found {
		growth += len(key)
	}
	if growth > 0 && l.used()+growth > l.room {
		return errors.New("full")
	}
	return l.Memory.Set(key, value)
}

func restore(t interface{ Fatal(...any) }, store *Store, file []byte) {
	backup, err := ReadBackup(file)
	if err == nil {
		err = store.Restore(backup)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func wantPlayed(t *testing.T, store *Store, want int) {
	t.Helper()
	if played := store.played(); played != want {
		t.Errorf("%d games are counted, want %d", played, want)
	}
}

func wantTrouble(t *testing.T, store *Store, part string) {
	t.Helper()
	if troubles := store.Troubles(); len(troubles) != 1 || !strings.Contains(string(troubles[0]), part) {
		t.Errorf("troubles are %q, want one with %q", troubles, part)
	}
}

func lists(games *SavedGames, moves ...int) bool {
	return slices.ContainsFunc(games.List(), func(g Game) bool { return slices.Equal(g.Moves, moves) })
}
