package save

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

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

func readMoves(text string) ([]int, error) {
	if text == "" {
		return nil, nil
	}
	var moves []int
	for word := range strings.SplitSeq(text, ".") {
		square, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil, words.Error{Key: "error.move.notNumber", Args: words.Args{"move": len(moves) + 1, "value": quote(word)}}
		}
		moves = append(moves, int(square))
	}
	return slices.Clip(moves), nil
}

func writeMoves(moves []int) string {
	if len(moves) == 0 {
		return ""
	}
	return "&moves=" + joinMoves(moves)
}

func joinMoves(moves []int) string {
	texts := make([]string, len(moves))
	for i, square := range moves {
		texts[i] = strconv.Itoa(square)
	}
	return strings.Join(texts, ".")
}
