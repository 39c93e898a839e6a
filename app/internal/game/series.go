package game

import (
	"strconv"
	"strings"
)

// Round returns the first game of a series of rematches, and how many came before this one.
func (id ID) Round() (series ID, round int) {
	first, number, _ := strings.Cut(string(id), "-")
	round, _ = strconv.Atoi(number)
	return ID(first), round
}

// Plus returns the game that is some rematches later. Both devices work out the same ID,
// so a rematch that both ask for at once is one game.
func (id ID) Plus(rounds int) ID {
	series, round := id.Round()
	round += rounds
	if round == 0 {
		return series
	}
	return series + "-" + ID(strconv.Itoa(round))
}

// Rematch returns another game of the same series, before its first move. The players take turns to start.
func (g Game) Rematch(id ID) Game {
	_, from := g.ID.Round()
	_, to := id.Round()
	g.ID, g.Swapped = id, g.Swapped != ((to-from)%2 != 0)
	g.Branch = Branch{RemoteState: RemoteState{SelfID: g.SelfID, PeerID: g.PeerID, FirstRound: g.FirstRound, PeerHas: g.PeerHas}}
	return g
}

// Series returns the first game of a series of rematches.
func (id ID) Series() ID {
	series, _ := id.Round()
	return series
}
