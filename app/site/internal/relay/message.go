package relay

import (
	"bytes"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

var seatNames = []string{wire.Host, wire.Guest}

// A claim is what a client asks for when it joins.
type claim struct {
	seat           int // in seatNames
	secret, device string
}

func parseJoin(message []byte) (claim, error) {
	words := strings.SplitN(string(message), " ", 5)
	if len(words) != 4 || words[0] != wire.Join {
		return claim{}, errNotJoin
	}
	c := claim{seat: slices.Index(seatNames, words[1]), secret: words[2], device: words[3]}
	if c.seat < 0 || !isToken(c.secret) || !isToken(c.device) {
		return claim{}, errNotJoin
	}
	return c, nil
}

func isToken(word string) bool {
	return word != "" && len(word) <= tokenBytes && !strings.Contains(word, " ")
}

// textAfter returns what follows a word and a space, if a message begins with those.
func textAfter(word string, message []byte) ([]byte, bool) {
	return bytes.CutPrefix(message, []byte(word+" "))
}
