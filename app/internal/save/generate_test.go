package save

import (
	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const today = treasure.Date(2026_12_24)

var setups = rapid.Custom(func(t *rapid.T) Setup {
	setup := Setup{Variant: rapid.SampledFrom(tictactoe.Variants()).Draw(t, "variant").ID(), Vs: rapid.SampledFrom(Opponents()).Draw(t, "vs")}
	setup.Swapped = setup.Vs != Friend && rapid.Bool().Draw(t, "swapped")
	return setup
})

var matches = rapid.Custom(func(t *rapid.T) Match {
	m := Match{Setup: setups.Draw(t, "setup")}
	game, _ := m.Replay()
	for n := rapid.IntRange(0, 130).Draw(t, "moves"); n > 0 && !game.Over(); n-- {
		game, _ = game.Play(rapid.SampledFrom(game.Legal()).Draw(t, "square"))
	}
	m.Moves = game.Moves()
	return m
})

var hunts = rapid.Custom(func(t *rapid.T) Hunt {
	h := Hunt{Mode: rapid.SampledFrom([]treasure.Mode{treasure.Classic, treasure.Small, treasure.Medium, treasure.Large}).Draw(t, "mode"), Seed: rapid.Uint32().Draw(t, "seed")}
	game, _ := h.Replay()
	for _, square := range rapid.SliceOf(rapid.IntRange(0, len(game.View().Tiles)-1)).Draw(t, "digs") {
		game, _ = game.Dig(treasure.Square(square))
	}
	h.Moves = game.Digs()
	return h
})

// fill plays a little of everything into a store.
func fill(t *rapid.T, store *Store) {
	for i, m := range rapid.SliceOfN(matches, 0, 6).Draw(t, "matches") {
		m.ID = uint32(i + 1)
		store.Matches.Update(func(s *Shelf[Match]) { s.Put(m) })
		store.CountMatch(m, tictactoe.Mark(i%3))
	}
	for i, h := range rapid.SliceOfN(hunts, 0, 3).Draw(t, "hunts") {
		h.ID = uint32(i + 1)
		store.Hunts.Update(func(s *Shelf[Hunt]) { s.Put(h) })
		game, _ := h.Replay()
		store.CountHunt(h, game.View())
		store.Diary.Update(func(d *Diary) { d.Set(today.Add(-i), Attempt{Progress: Progress{Hinted: []int{0}}, Late: i > 0}) })
	}
	store.Players.Update(func(p *Players) { p[Second] = Person{ClipName(rapid.String().Draw(t, "name")), "owl"} })
	store.Settings.Update(func(s *Settings) { s.Numbers = rapid.Bool().Draw(t, "numbers") })
}
