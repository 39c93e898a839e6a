package session_test

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

const disputed = "?"

// people have names too unlike to be taken for corrections of each other.
var people = []string{"Ana", "Bob", "Cyrus", "Dee"}

func (t *tab) typeNames(first, second string) {
	t.do("seat "+first+" and "+second, func() { storetest.Name(t.store, first, second) })
}

// seatOthers may swap the two, or give a seat to someone else.
func (t *tab) seatOthers() {
	order := t.dice.Perm(len(people))
	t.typeNames(people[order[0]], people[order[1]])
}

// mistype has the last to play in the first seat add a letter to their name, and take it off again.
func (t *tab) mistype() {
	t.revisit()
	players, wins := t.store.Players.Get(), t.modes.Table.Tally().Wins
	t.typeNames(players[0].Name+"e", players[1].Name)
	for _, change := range t.store.NameChanges() {
		if now := t.modes.Table.Tally().Wins; change.From.Name == players[0].Name && now != wins {
			t.Fatalf("a correction took the score from %v to %v", wins, now)
		}
	}
	t.typeNames(players[0].Name, players[1].Name)
}

func (w *world) checkWinners(where string, saves *store.Store, want ledger) {
	wins := map[score.Category]map[string]int{}
	for _, e := range want.endings {
		if wins[e.category] == nil {
			wins[e.category] = map[string]int{}
		}
		if !want.cleared[e.countsAs] {
			wins[e.category][e.winner]++
		}
	}
	for category, byName := range wins {
		for _, name := range people {
			got := saves.Scores().Of(category, [2]score.Identity{{Name: name}, {Seat: game.Second}}).Wins[game.First]
			if category.Game().Kind() == game.TicTacToe && (got < byName[name] || got > byName[name]+byName[disputed]) {
				w.Fatalf("%s gives %s %d wins of %s, want %d", where, name, got, category, byName[name])
			}
		}
	}
}
