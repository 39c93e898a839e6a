package save

// An Exchange is what has passed between two devices in a game, beside its moves.
type Exchange struct {
	// As is the ID by which the friend knows this player. A backup may bring it from another device.
	As ID `json:"as,omitempty"`
	// With is the friend, once they have been heard from.
	With ID `json:"with,omitempty"`
	// Sent counts the moves that have been handed over in a link.
	Sent int `json:"sent,omitempty"`
	// TakeBacks counts the times that both have agreed to go back.
	TakeBacks int `json:"takeBacks,omitempty"`
	// Request is the last that this side made.
	Request Request `json:"request,omitzero"`
	// Declined is the number of the friend's last request that this side turned down.
	Declined int `json:"declined,omitempty"`
	// Resigned is set if the Result came about so. It is Drawn if both resigned.
	Resigned bool `json:"resigned,omitempty"`
}

// A Request asks the other player to take back some Moves. Once it is answered, they are 0.
type Request struct {
	Number int `json:"number"`
	Moves  int `json:"moves,omitempty"`
}

// Resign ends the game against the one who holds seat, however the board stands.
func (l *Line) Resign(seat Seat) {
	result := [...]Result{First: SecondWon, Second: FirstWon}[seat]
	if l.Resigned && l.Result != result {
		result = Drawn
	}
	l.Resigned, l.Result = true, result
}

// progress orders the lines of one game by what only rises in it, as clocks differ between devices:
// the players who have resigned, the take-backs, and any move that crossed with a resignation.
func (l *Line) progress() []int {
	switch {
	case !l.Resigned:
		return []int{0, l.TakeBacks}
	case l.Result == Drawn:
		return []int{2, l.TakeBacks, len(l.Played())}
	}
	return []int{1, l.TakeBacks, len(l.Played())}
}

// TakeBack goes back some moves, as both players have agreed.
func (l *Line) TakeBack(moves int) {
	l.Undone += moves
	l.TakeBacks++
	l.Request.Moves, l.Sent = 0, min(l.Sent, len(l.Played()))
}
