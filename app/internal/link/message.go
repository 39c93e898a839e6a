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
	Game    game.ID
	Variant string
	Room    string
	Moves   game.Moves

	// From, Person and Side are the sender's.
	From   game.ID
	Person game.Person
	Side   tictactoe.Mark

	TakeBacks, Declined int
	Request             game.Request
	// Concession is why the sender has given the game up, if they have.
	Concession game.Reason
}

// MessageOf returns what the person in the first seat has to tell the friend.
func MessageOf(g game.Game, person game.Person) *Message {
	m := &Message{
		Game: g.ID, Variant: g.Variant, Room: g.Room, Moves: g.Played(), From: g.SelfID, Person: person, Side: g.Side(game.First),
		TakeBacks: g.TakeBacks, Declined: g.Declined, Request: g.Request,
	}
	if g.Result != game.FirstWon {
		m.Concession = g.Reason
	}
	return m
}

// NewGame returns the game of a message for a player, self, who has not seen it before.
func (m *Message) NewGame(self game.ID) game.Game {
	parsed := game.Game{ID: m.Game, Setup: game.Setup{Variant: m.Variant, Vs: game.Remote, Swapped: m.Side == tictactoe.X, Room: m.Room}}
	parsed.Moves, parsed.RemoteState = m.Moves, game.RemoteState{SelfID: self, PeerID: m.From, Sent: len(m.Moves), TakeBacks: m.TakeBacks, Request: game.Request{Number: m.Declined}}
	parsed.Ending, _ = parsed.ReplayEnding() // ReadMessage has checked the moves.
	if m.Concession != game.ByPlay {
		parsed.Concede(game.Second, m.Concession)
	}
	if parsed.Over() {
		parsed.Scoring = game.Unscored // Nothing shows that it was played here.
	}
	return parsed
}

// Link returns the message as a fragment. Chat apps may change its case, so the name is in
// hexadecimal, and may cut it short, so it begins and ends with a key that is required.
func (m *Message) Link() string {
	fragment := "game=" + string(m.Game) + "&variant=" + m.Variant + writeMoves(m.Moves)
	add := func(key, value string) {
		if value != "" && value != "0" {
			fragment += "&" + key + "=" + value
		}
	}
	add("back", strconv.Itoa(m.TakeBacks))
	if m.Request.Moves > 0 {
		add("ask", strconv.Itoa(m.Request.Number)+"."+strconv.Itoa(m.Request.Moves))
	}
	add("no", strconv.Itoa(m.Declined))
	if m.Concession != game.ByPlay {
		add(string(m.Concession), "1")
	}
	add("room", m.Room)
	add("name", hex.EncodeToString([]byte(m.Person.Shown())))
	if game.IsWord(m.Person.Character) {
		add("character", m.Person.Character)
	}
	return fragment + "&from=" + string(m.From) + "&side=" + m.Side.String()
}

// ReadMessage returns the message in a fragment. Its moves are legal, and its name is fit to show.
func ReadMessage(fragment string) (*Message, error) {
	keys := strings.Fields("game variant moves back ask no room name character from side vs")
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
	m, damaged := readMessageFields(fields)
	if damaged != "" {
		return nil, damagedPart(damaged)
	}
	parsed, err := linkedGame(game.Setup{Variant: fields["variant"], Vs: game.SameDevice}, fields["moves"])
	m.Variant, m.Moves = parsed.Variant, parsed.Moves
	if err == nil && m.Request.Moves > len(m.Moves) {
		err = damagedPart("ask")
	}
	return m, err
}

// readMessageFields reads all but the game's variant and moves, and returns the key of any field that is unsound.
func readMessageFields(fields map[string]string) (m *Message, damaged string) {
	check := func(key string, sound bool) {
		if !sound {
			damaged = key
		}
	}
	count := func(key, text string) int {
		n, err := strconv.ParseUint(text, 10, 16)
		check(key, text == "" || err == nil && n <= largestCount)
		return int(n)
	}
	m = &Message{Game: game.ID(fields["game"]), Room: fields["room"], From: game.ID(fields["from"]), Side: tictactoe.X}
	for _, reason := range game.Concessions() {
		if fields[string(reason)] != "" {
			m.Concession = reason
		}
	}
	series, round := m.Game.Round()
	check("game", game.IsWord(string(series)) && round >= 0 && round <= largestCount && m.Game == series.Plus(round))
	check("room", m.Room == "" || game.IsWord(m.Room) && len(m.Room) == game.LongestWord)
	check("variant", fields["variant"] != "")
	check("from", game.IsWord(string(m.From)))
	if fields["side"] != m.Side.String() {
		m.Side = tictactoe.O
		check("side", fields["side"] == m.Side.String())
	}
	number, moves, _ := strings.Cut(fields["ask"], ".")
	m.TakeBacks, m.Declined = count("back", fields["back"]), count("no", fields["no"])
	m.Request = game.Request{Number: count("ask", number), Moves: count("ask", moves)}
	name, err := hex.DecodeString(fields["name"])
	check("name", err == nil)
	m.Person.Name = game.ClipName(string(name))
	if game.IsWord(fields["character"]) {
		m.Person.Character = fields["character"]
	}
	return m, damaged
}
