package score

import (
	"cmp"
	"slices"
	"sort"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// A Row is the score of one category between two people.
// Only a game on one device has both: against the computer there is the first, and otherwise neither.
type Row struct {
	Players [2]Identity
	Tally
}

// rows gathers the scores of one category, by who played.
type rows struct {
	book *Book
	vs   game.Opponent
	list []Row
}

// seated leaves out whoever takes no part against an opponent.
func seated(vs game.Opponent, players [2]Identity) [2]Identity {
	switch vs {
	case game.SameDevice:
		return players
	case game.Remote, "":
		return [2]Identity{}
	}
	return [2]Identity{players[game.First], {Seat: game.Second}}
}

func (r *rows) add(ids [2]game.ID, tally Tally) {
	players := [2]Identity{{Seat: game.First}, {Seat: game.Second}}
	for seat, id := range ids {
		if player, known := r.book.people[id]; known {
			players[seat] = player.Identity
		}
	}
	r.addRow(Row{seated(r.vs, players), tally})
}

func (r *rows) addRow(row Row) {
	if row.Tally == (Tally{}) {
		return
	}
	for i, known := range r.list {
		if tally, same := row.seenAs(known.Players); same {
			r.list[i].Tally = known.Plus(tally)
			return
		}
	}
	r.list = append(r.list, row)
}

// sorted puts the most played first.
func (r *rows) sorted() []Row {
	compare := func(a, b Identity) int {
		return cmp.Or(cmp.Compare(a.Seat, b.Seat), cmp.Compare(a.key().Name, b.key().Name))
	}
	sort.Slice(r.list, func(i, j int) bool {
		return cmp.Or(cmp.Compare(r.list[j].Played, r.list[i].Played), slices.CompareFunc(r.list[i].Players[:], r.list[j].Players[:], compare)) < 0
	})
	return r.list
}

// Swapped returns the row with the other person first.
func (r Row) Swapped() Row {
	slices.Reverse(r.Players[:])
	slices.Reverse(r.Wins[:])
	return r
}

// seenAs returns the row's score with the wins in the order of players, if it is theirs.
func (r Row) seenAs(players [2]Identity) (_ Tally, theirs bool) {
	for _, row := range [...]Row{r, r.Swapped()} {
		if row.Players[0].Is(players[0]) && row.Players[1].Is(players[1]) {
			return row.Tally, true
		}
	}
	return Tally{}, false
}

func between(rows []Row, players [2]Identity) Tally {
	for _, row := range rows {
		if tally, theirs := row.seenAs(players); theirs {
			return tally
		}
	}
	return Tally{}
}

func sum(rows []Row) (total Tally) {
	for _, row := range rows {
		total = total.Plus(row.Tally)
	}
	return total
}
