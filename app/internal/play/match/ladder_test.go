package match_test

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// playOut plays a new game in which the first seat, as X, wins, loses, draws or walks away.
func playOut(test *testing.T, t *playtest.Tab, setup game.Setup, result rune) {
	test.Helper()
	t.Start(setup)
	for _, square := range map[rune][]int{'w': {0, 3, 1, 4, 2}, 'l': {0, 3, 1, 4, 8, 5}, 'd': {4, 0, 8, 2, 1, 7, 3, 5, 6}, 'u': {0, 3}}[result] {
		if err := t.Play(t.Holder(t.Position().Turn()), square); err != nil {
			test.Fatal(err)
		}
	}
}

func TestARunOfWinsSuggestsTheNextLevel(t *testing.T) {
	for _, c := range []struct {
		vs game.Opponent
		// results has a letter for each game, in order. A capital is a game at another level, p a win in practice,
		// o opens the oldest game that has not been opened yet, and F is a loss under a clock that is years ahead.
		results string
		want    game.Opponent
	}{
		{"easy", "ww", ""}, {"easy", "www", "medium"}, {"medium", "lwwww", "hard"}, {"hard", "www", "expert"},
		{"expert", "www", ""}, {game.SameDevice, "www", ""},
		{"easy", "wwlw", ""}, {"easy", "wwdw", ""}, {"easy", "wwwl", ""}, {"easy", "wwwu", ""}, {"easy", "wuww", "medium"},
		{"easy", "lwwow", "medium"}, {"easy", "wwloow", ""}, {"easy", "wwFw", ""}, {"easy", "Fwww", "medium"},
		{"easy", "wWw", ""}, {"easy", "wwLw", "medium"}, {"easy", "wpw", ""}, {"easy", "wwwp", ""},
	} {
		tab := playtest.NewTab(kv.Memory{}, 1)
		var played []game.Game
		for _, result := range c.results {
			setup := game.Setup{Variant: tictactoe.Variants()[0].ID(), Vs: c.vs}
			switch result {
			case 'W', 'L':
				setup.Vs, result = "hard", result-'A'+'a'
			case 'o':
				tab.Open(played[0])
				played = played[1:]
				continue
			case 'F':
				lost := gametest.Classic("future", 0, 3, 1, 4, 8, 5)
				lost.Vs = c.vs
				tab.Store.Matches.Put(lost, gametest.Noon.AddDate(5, 0, 0))
				continue
			case 'p':
				setup.Practice, result = true, 'w'
			}
			playOut(t, tab, setup, result)
			played = append(played, tab.Game())
		}
		if got, suggested := tab.Match.NextLevel(); suggested != (c.want != "") || suggested && got != c.want {
			t.Errorf("after %q against %s: got %q, %v; want %q", c.results, c.vs, got, suggested, c.want)
		}
	}
}
