// Package wire is what a page and the relay say to each other over a WebSocket:
// text messages that begin with a word, and close codes. It knows nothing of games.
package wire

// The words of a page.
const (
	// Join comes first, and once: "join SEAT SECRET DEVICE". SEAT is Host or Guest. The
	// holders of one SECRET meet. A seat that is occupied goes only to the same DEVICE.
	Join = "join"
	// Say, followed by a space and any text, is passed on as it is to the other seat.
	Say = "say"
	// Claim changes the DEVICE under which a seat is held: "claim DEVICE".
	Claim = "claim"
	// Door passes text between the seats and whoever waits for one: "door TEXT". The one who waits
	// uses Say, and is sent this word alone on arriving.
	Door = "door"
	// Ping asks for a Pong.
	Ping = "ping"
)

// The words of the relay, beside Say.
const (
	// Here and Away tell whether the other seat is occupied: after Join, and whenever someone takes or leaves it.
	Here = "here"
	Away = "away"
	Pong = "pong"
)

// The seats.
const (
	Host  = "host"
	Guest = "guest"
)

// Anyone is the DEVICE of a visitor, whose seat goes to whoever joins next. A visitor who
// finds the seat held under another DEVICE waits at the door, until it is free.
const Anyone = "-"

// The codes with which the relay closes a connection, beside the standard ones.
const (
	// Taken means that another device has the seat.
	Taken = 4001
	// Replaced means that this device has joined again, as from another tab.
	Replaced = 4002
	// Full means that there is no space for another room, in all or from this address.
	Full = 4003
	// TooFast means that messages came faster than the limit.
	TooFast = 4004
	// Idle means that nothing was said for too long.
	Idle = 4005
	// Malformed means that a message was not one of the above.
	Malformed = 4006
)
