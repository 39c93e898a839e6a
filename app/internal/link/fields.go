package link

import (
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// longestHas is room for many more ResultIDs than a page lists.
const longestHas = 200

// A fieldReader reads the fields of a message, and keeps the key of any that is unsound.
type fieldReader struct {
	fields  map[string]string
	damaged string
}

func (r *fieldReader) check(key string, sound bool) {
	if !sound {
		r.damaged = key
	}
}

func (r *fieldReader) count(key, text string) int {
	n, err := strconv.ParseUint(text, 10, 16)
	r.check(key, text == "" || err == nil && n <= largestCount)
	return int(n)
}

func (r *fieldReader) person(prefix string) (person game.Person) {
	name, err := hex.DecodeString(r.fields[prefix+"name"])
	r.check(prefix+"name", err == nil)
	person.Name = game.ClipName(string(name))
	if character := r.fields[prefix+"character"]; game.IsWord(character) {
		person.Character = character
	}
	return person
}

// request leaves out the offer of a variant that only a later release has.
func (r *fieldReader) request() game.Request {
	number, moves, _ := strings.Cut(r.fields["ask"], ".")
	request := game.Request{Number: r.count("ask", number), Moves: r.count("ask", moves)}
	request.Undo = request.Moves > 0 && r.fields["undo"] != ""
	if _, err := tictactoe.Lookup(r.fields["rematch"]); err == nil {
		request.Rematch = r.fields["rematch"]
	}
	return request
}

// message reads all but the variant, the moves and the results.
func (r *fieldReader) message() *Message {
	fields := r.fields
	m := &Message{
		Game: game.ID(fields["game"]), FirstRound: r.count("first", fields["first"]), Room: fields["room"], Has: fields["has"],
		From: game.ID(fields["from"]), Person: r.person(""), Side: tictactoe.X, To: game.ID(fields["to"]), Addressee: r.person("to"),
		TakeBacks: r.count("back", fields["back"]), Declined: r.count("no", fields["no"]), Request: r.request(), Won: game.Reason(fields["won"]),
	}
	for _, reason := range game.Concessions() {
		if fields[string(reason)] != "" {
			m.Concession = reason
		}
	}
	if fields["side"] != m.Side.String() {
		m.Side = tictactoe.O
	}
	series, round := m.Game.Round()
	r.check("game", game.IsWord(string(series)) && round >= 0 && round <= largestCount && m.Game == series.Plus(round))
	r.check("first", m.FirstRound == 0 || m.FirstRound == 1 && round > 0)
	r.check("room", m.Room == "" || game.IsWord(m.Room) && len(m.Room) == game.LongestWord)
	r.check("variant", fields["variant"] != "")
	r.check("won", m.Won == game.ByPlay || slices.Contains(game.Concessions(), m.Won))
	r.check("has", len(m.Has) <= longestHas)
	r.check("to", m.To == "" || game.IsWord(string(m.To)))
	r.check("from", game.IsWord(string(m.From)))
	r.check("side", fields["side"] == m.Side.String())
	return m
}
