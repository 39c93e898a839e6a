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
	// Request is the last that this side made, and Asked the friend's, while it stands.
	Request Request `json:"request,omitzero"`
	Asked   Request `json:"asked,omitzero"`
	// Declined is the number of the friend's last request that this side turned down.
	Declined int `json:"declined,omitempty"`
	// FirstRound is 1 in a series that the guest starts: the host plays X in the even rounds.
	FirstRound int `json:"firstRound,omitempty"`
	// PeerHas is the ResultIDs that the friend last listed, joined by dots.
	PeerHas string `json:"peerHas,omitempty"`
	// Looking is set on a game that a link brought, until the person here plays in it.
	Looking bool `json:"looking,omitempty"`
}

// A Request asks the other player to take back some Moves, or for a Rematch. Once it is answered, only its Number is left.
type Request struct {
	Number int `json:"number"`
	Moves  int `json:"moves,omitempty"`
	// Undo tells a turn that is all of the game from a new start.
	Undo bool `json:"undo,omitempty"`
	// Rematch is the variant that is offered.
	Rematch string `json:"rematch,omitempty"`
}

// End is for when the request has been answered or withdrawn.
func (r *Request) End() { *r = Request{Number: r.Number} }

// Hosts reports whether the person here sent the invitation.
func (g Game) Hosts() bool {
	_, round := g.ID.Round()
	return g.Swapped == (round%2 == 1)
}

// GuestHasPlayed reports whether the guest's seat is anyone's yet. Looking at an invitation claims nothing.
func (g Game) GuestHasPlayed() bool {
	_, round := g.ID.Round()
	return round > g.FirstRound || g.Over() || g.TakeBacks > 0 || len(g.Played()) > 1-round%2
}

// PeerIsSettled reports whether the friend's seat is PeerID's to keep.
func (g Game) PeerIsSettled() bool { return g.PeerID != "" && (!g.Hosts() || g.GuestHasPlayed()) }

// resultIDLength keeps a list of ten short, and a chance match to one in 170,000.
const resultIDLength = 4

// ResultID is the same on both devices just when they agree on how a game ended.
func (g Game) ResultID() string {
	id := DerivedID(string(g.ID) + g.Variant + g.Played().Join(".") + g.outcome().String() + string(g.Reason))
	return string(id[max(len(id)-resultIDLength, 0):])
}

// Concede ends the game against the one who holds seat, however the board stands. If both concede, it is drawn.
func (b *Branch) Concede(seat Seat, reason Reason) {
	result := [...]Result{First: SecondWon, Second: FirstWon}[seat]
	if b.Conceded() && b.Result != result {
		result = Drawn
	}
	b.Reason, b.Result = max(b.Reason, reason), result // So both devices keep the same reason.
}

// ConcededBy reports whether the one who holds seat has given the game up.
func (e Ending) ConcededBy(seat Seat) bool {
	return e.Conceded() && e.Result != [...]Result{First: FirstWon, Second: SecondWon}[seat]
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
	b.Request.Moves, b.Request.Undo, b.Asked, b.Sent = 0, false, Request{}, min(b.Sent, len(b.Played()))
}
