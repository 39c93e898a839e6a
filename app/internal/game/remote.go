package game

// A RemoteState is what has passed between two devices in a game, beside its moves.
type RemoteState struct {
	// SelfID is the ID by which the friend knows this player. A backup may bring it from another device.
	SelfID ID `json:"as,omitempty"`
	// PeerID is the friend, once they have been heard from.
	PeerID ID `json:"with,omitempty"`
	// Sent counts the moves that have been handed over in a link.
	Sent int `json:"sent,omitempty"`
	// TakeBacks counts the times that both have agreed to go back.
	TakeBacks int `json:"takeBacks,omitempty"`
	// Request is the last that this side made.
	Request Request `json:"request,omitzero"`
	// Declined is the number of the friend's last request that this side turned down.
	Declined int `json:"declined,omitempty"`
}

// A Request asks the other player to take back some Moves. Once it is answered, they are 0.
type Request struct {
	Number int `json:"number"`
	Moves  int `json:"moves,omitempty"`
}

// Concede ends the game against the one who holds seat, however the board stands. If both concede, it is drawn.
func (b *Branch) Concede(seat Seat, reason Reason) {
	result := [...]Result{First: SecondWon, Second: FirstWon}[seat]
	if b.Conceded() && b.Result != result {
		result = Drawn
	}
	b.Reason, b.Result = max(b.Reason, reason), result // So both devices keep the same reason.
}

// progress orders the branches of one game by what only rises in it, on both devices:
// the players who have conceded, the take-backs, and any move that crossed with a concession.
func (b *Branch) progress() []int {
	if !b.Conceded() {
		return []int{0, b.TakeBacks}
	}
	return []int{b.concessions(), b.TakeBacks, len(b.Played())}
}

// TakeBack goes back some moves, as both players have agreed.
func (b *Branch) TakeBack(moves int) {
	b.Undone += moves
	b.TakeBacks++
	b.Request.Moves, b.Sent = 0, min(b.Sent, len(b.Played()))
}
