package tictactoe

import (
	"math/rand/v2"
	"testing"
)

func TestAPositionHasOneIDTurnedOrMirrored(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, v := range Variants() {
		games, ids := [8]Position{}, map[string]bool{}
		for i := range games {
			games[i] = New(v).Position
		}
		for !games[0].Over() && games[0].Ply() < 9 {
			square := int(games[0].Legal()[random.IntN(len(games[0].Legal()))])
			for i := range games {
				row, column := square/v.size, square%v.size
				for range i % 4 {
					row, column = column, v.size-1-row
				}
				if i >= 4 {
					row, column = column, row
				}
				if games[i] = games[i].After(Square(row*v.size + column)); games[i].ID() != games[0].ID() {
					t.Fatalf("%s: %q and %q differ", v.id, picture(games[0]), picture(games[i]))
				}
			}
			ids[games[0].ID()] = true
		}
		if len(ids) != games[0].Ply() {
			t.Errorf("%s: %d positions have %d IDs", v.id, games[0].Ply(), len(ids))
		}
	}
}

func TestAnIDTakesInAllThatDecidesTheGame(t *testing.T) {
	for _, c := range []struct {
		v    *Variant
		a, b []Square
		same bool
	}{
		{vanishing, []Square{3, 4, 2, 0, 8, 5, 6, 7, 3, 4}, []Square{2, 0, 8, 5, 6, 7, 3, 4}, true},
		{vanishing, []Square{0, 4, 5, 1}, []Square{5, 4, 0, 1}, false},
		{four, []Square{0, 4, 7, 1}, []Square{7, 4, 0, 1}, true},
		{ultimate, []Square{31, 13, 30, 10}, []Square{30, 10, 31, 13}, true},
	} {
		if got := replay(t, c.v, c.a...).ID() == replay(t, c.v, c.b...).ID(); got != c.same {
			t.Errorf("%s: %v and %v are the same is %t", c.v.id, c.a, c.b, got)
		}
	}
}
