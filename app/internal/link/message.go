package link

import (
	"encoding/hex"
	"errors"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ErrNoMessage is the error for a fragment that does not come from a friend's side of a game.
var ErrNoMessage = errors.New("the link is not a message")

const largestCount = 9999

// A Message is all that one player's device has to tell the other about a game. It travels as a link, or live.
type Message struct {
	Game       game.ID
	FirstRound int
	Variant    string
	Room       string
	Moves      game.Moves
	// Ended is set if the moves end the game.
	Ended bool

	// From, Person and Side are the sender's.
	From   game.ID
	Person game.Person
	Side   tictactoe.Mark
	// To and Addressee are the other player's, in a message that is meant for them alone.
	To        game.ID
	Addressee game.Person

	TakeBacks, Declined int
	Request             game.Request
	// Concession is why the sender has given the game up, if they have, and Won why the other player has.
	Concession, Won game.Reason

	// Has is the ResultIDs of the sender's last games with this friend, joined by dots. Results are those that the friend may lack.
	Has     string
	Results []*Message
}

// MessageOf returns what the person in the first seat has to tell of a game, to whoever may read it.
func MessageOf(g game.Game, person game.Person) *Message {
	m := &Message{
		Game: g.ID, FirstRound: g.FirstRound, Variant: g.Variant, Room: g.Room, Moves: g.Played(),
		From: g.SelfID, Person: person, Side: g.Side(game.First), TakeBacks: g.TakeBacks, Declined: g.Declined, Request: g.Request,
	}
	if g.ConcededBy(game.First) {
		m.Concession = g.Reason
	}
	if g.ConcededBy(game.Second) {
		m.Won = g.Reason
	}
	return m
}

// NewGame returns the message's game before its first move, for a player, self, who has not seen it before.
func (m *Message) NewGame(self game.ID) game.Game {
	g := game.Game{ID: m.Game, Setup: game.Setup{Variant: m.Variant, Vs: game.Remote, Swapped: m.Side == tictactoe.X, Room: m.Room}}
	g.RemoteState = game.RemoteState{SelfID: self, PeerID: m.From, FirstRound: m.FirstRound, Looking: true}
	return g
}

// Link returns the message as a fragment. Chat apps may change its case, so names are in
// hexadecimal, and may cut it short, so it begins and ends with a key that is required.
func (m *Message) Link() string {
	fragment := "game=" + string(m.Game) + "&variant=" + m.Variant + writeMoves(m.Moves)
	add := func(key, value string) {
		if value != "" && value != "0" {
			fragment += "&" + key + "=" + value
		}
	}
	addPerson := func(prefix string, person game.Person) {
		add(prefix+"name", hex.EncodeToString([]byte(person.Shown())))
		if game.IsWord(person.Character) {
			add(prefix+"character", person.Character)
		}
	}
	add("first", strconv.Itoa(m.FirstRound))
	add("back", strconv.Itoa(m.TakeBacks))
	if m.Request.Moves > 0 || m.Request.Rematch != "" {
		add("ask", strconv.Itoa(m.Request.Number)+"."+strconv.Itoa(m.Request.Moves))
	}
	if m.Request.Undo {
		add("undo", "1")
	}
	add("rematch", m.Request.Rematch)
	add("no", strconv.Itoa(m.Declined))
	if m.Concession != game.ByPlay {
		add(string(m.Concession), "1")
	}
	add("won", string(m.Won))
	add("has", m.Has)
	add("results", writeResults(m.Results))
	add("room", m.Room)
	addPerson("to", m.Addressee)
	add("to", string(m.To))
	addPerson("", m.Person)
	return fragment + "&from=" + string(m.From) + "&side=" + m.Side.String()
}

// ReadMessage returns the message in a fragment. Its moves are legal, and its names are fit to show.
func ReadMessage(fragment string) (*Message, error) {
	keys := strings.Fields("game variant moves first back ask undo rematch no won has results room toname tocharacter to name character from side vs")
	for _, reason := range game.Concessions() {
		keys = append(keys, string(reason))
	}
	fields, err := readFields(fragment, keys...)
	switch _, named := fields["game"]; {
	case !named || fields["game"] == "" && err == nil || fields["vs"] != "": // Only a plain link has vs, and it may have any other key.
		return nil, ErrNoMessage
	case err != nil:
		return nil, err
	case fields["side"] == "":
		return nil, words.Error{Key: "error.link.cutShort"}
	}
	m, err := readMessage(fields)
	if err == nil {
		m.Results, err = readResults(fields["results"], m)
	}
	return m, err
}

func readMessage(fields map[string]string) (*Message, error) {
	r := fieldReader{fields: fields}
	m := r.message()
	if r.damaged != "" {
		return nil, damagedPart(r.damaged)
	}
	parsed, err := linkedGame(game.Setup{Variant: fields["variant"], Vs: game.SameDevice}, fields["moves"])
	m.Variant, m.Moves, m.Ended = parsed.Variant, parsed.Moves, parsed.Over()
	if err == nil && m.Request.Moves > len(m.Moves) {
		err = damagedPart("ask")
	}
	return m, err
}
