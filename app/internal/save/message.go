package save

import (
	"encoding/hex"
	"errors"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ErrNoMessage is the error for a fragment that does not come from a friend's side of a game.
var ErrNoMessage = errors.New("the link is not a message")

const (
	longestWord  = 32
	largestCount = 9999
)

// A Message is all that one player's device has to tell the other about a game. It travels as a link, or live.
type Message struct {
	Game    ID
	Variant string
	Room    string
	Moves   []int

	// From, Person and Side are the sender's.
	From   ID
	Person Person
	Side   tictactoe.Mark

	TakeBacks, Declined int
	Request             Request
	Resigned            bool
}

// Message returns what the person in the first seat has to tell the friend.
func (g Game) Message(person Person) *Message {
	return &Message{
		Game: g.ID, Variant: g.Variant, Room: g.Room, Moves: g.Played(), From: g.As, Person: person, Side: g.Side(First),
		TakeBacks: g.TakeBacks, Declined: g.Declined, Request: g.Request, Resigned: g.Resigned && g.Result != FirstWon,
	}
}

// NewGame returns the game of a message for a player, self, who has not seen it before.
func (m *Message) NewGame(self ID) Game {
	game := Game{ID: m.Game, Setup: Setup{Variant: m.Variant, Vs: Elsewhere, Swapped: m.Side == tictactoe.X, Room: m.Room}}
	game.Moves, game.Exchange = m.Moves, Exchange{As: self, With: m.From, Sent: len(m.Moves), TakeBacks: m.TakeBacks, Request: Request{Number: m.Declined}}
	game.Ending, _ = game.replayEnding() // ReadMessage has checked the moves.
	if m.Resigned {
		game.Resign(Second)
	}
	if game.Over() {
		game.Scoring = Unscored // Nothing shows that it was played here.
	}
	return game
}

// Link returns the message as a fragment. Chat apps may change its case, so the name is in
// hexadecimal, and may cut it short, so it begins and ends with a key that is required.
func (m *Message) Link() string {
	link := "game=" + string(m.Game) + "&variant=" + m.Variant + writeMoves(m.Moves)
	add := func(key, value string) {
		if value != "" && value != "0" {
			link += "&" + key + "=" + value
		}
	}
	add("back", strconv.Itoa(m.TakeBacks))
	if m.Request.Moves > 0 {
		add("ask", strconv.Itoa(m.Request.Number)+"."+strconv.Itoa(m.Request.Moves))
	}
	add("no", strconv.Itoa(m.Declined))
	if m.Resigned {
		add("resign", "1")
	}
	add("room", m.Room)
	add("name", hex.EncodeToString([]byte(m.Person.Shown())))
	if isWord(m.Person.Character) {
		add("character", m.Person.Character)
	}
	return link + "&from=" + string(m.From) + "&side=" + m.Side.String()
}

// ReadMessage returns the message in a fragment. Its moves are legal, and its name is fit to show.
func ReadMessage(fragment string) (*Message, error) {
	fragment, _, _ = strings.Cut(fragment, "?") // What an app adds may have a from of its own.
	fields := map[string]string{}
	for _, key := range strings.Fields("game variant moves back ask no resign room name character from side vs") {
		fields[key] = ""
	}
	switch _, err := readFields(fragment, fields); {
	case err != nil || fields["game"] == "" || fields["vs"] != "": // Only a plain link has vs, and it may have any other key.
		return nil, ErrNoMessage
	case fields["side"] == "":
		return nil, words.Error{Key: "error.link.cutShort"}
	}
	m, damaged := messageOf(fields)
	if damaged != "" {
		return nil, words.Error{Key: "error.link.part", Args: words.Args{"part": quote(damaged)}}
	}
	game, err := linkedGame(Setup{Variant: fields["variant"], Vs: Friend}, fields["moves"])
	m.Variant, m.Moves = game.Variant, game.Moves
	if err == nil && m.Request.Moves > len(m.Moves) {
		err = words.Error{Key: "error.link.part", Args: words.Args{"part": quote("ask")}}
	}
	return m, err
}

// messageOf reads all but the game's variant and moves, and returns the key of any field that is unsound.
func messageOf(fields map[string]string) (m *Message, damaged string) {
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
	m = &Message{Game: ID(fields["game"]), Room: fields["room"], From: ID(fields["from"]), Side: tictactoe.X, Resigned: fields["resign"] != ""}
	series, round := m.Game.Round()
	check("game", isWord(string(series)) && round >= 0 && round <= largestCount && m.Game == series.Plus(round))
	check("room", m.Room == "" || isWord(m.Room) && len(m.Room) == longestWord)
	check("variant", fields["variant"] != "")
	check("from", isWord(string(m.From)))
	if fields["side"] != m.Side.String() {
		m.Side = tictactoe.O
		check("side", fields["side"] == m.Side.String())
	}
	number, moves, _ := strings.Cut(fields["ask"], ".")
	m.TakeBacks, m.Declined = count("back", fields["back"]), count("no", fields["no"])
	m.Request = Request{count("ask", number), count("ask", moves)}
	name, err := hex.DecodeString(fields["name"])
	check("name", err == nil)
	m.Person.Name = ClipName(string(name))
	if isWord(fields["character"]) {
		m.Person.Character = fields["character"]
	}
	return m, damaged
}

// isWord reports whether text is a few lower-case letters and digits, and so safe in a key or a link.
func isWord(text string) bool {
	return text != "" && len(text) <= longestWord && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
