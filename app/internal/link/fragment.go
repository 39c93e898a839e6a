package link

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

const maxLinkLength = 4000

// readFields fills in the keys that fields already has, undoing what chat apps
// do to a link: changed case, HTML escapes, and additions at the end.
func readFields(fragment string, fields map[string]string) (map[string]string, error) {
	if utf8.RuneCountInString(fragment) > maxLinkLength {
		return nil, words.Error{Key: "error.link.long"}
	}
	text, err := url.PathUnescape(fragment)
	if err != nil || !utf8.ValidString(text) {
		return nil, words.Error{Key: "error.link.encoding"}
	}
	text = strings.ReplaceAll(strings.ToLower(text), "&amp;", "&")
	err = ErrNoGame
	for pair := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
		key, value, _ := strings.Cut(strings.TrimRight(pair, " .,;:!)]}>'\"’”…。"), "=")
		if _, known := fields[key]; known {
			err = nil
			if value != "" {
				fields[key] = value
			}
		}
	}
	return fields, err
}

// ReadMoves returns the squares in a text such as "4.0.8".
func ReadMoves(text string) (game.Moves, error) {
	if text == "" {
		return nil, nil
	}
	var moves game.Moves
	for word := range strings.SplitSeq(text, ".") {
		square, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil, words.Error{Key: "error.move.notNumber", Args: words.Args{"move": len(moves) + 1, "value": words.Quote(word)}}
		}
		moves = append(moves, int(square))
	}
	return slices.Clip(moves), nil
}

func writeMoves(moves game.Moves) string {
	if len(moves) == 0 {
		return ""
	}
	return "&moves=" + moves.Join(".")
}
