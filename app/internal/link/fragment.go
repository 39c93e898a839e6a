package link

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

const maxLinkLength = 4000

// lastKey ends a message. An app may add keys of its own after it, such as another "from".
const lastKey = "side"

// readFields returns the values of the keys that a fragment has, without what chat apps do to a
// link: changed case, escapes, unseen characters and whatever follows it. It guesses at nothing.
func readFields(fragment string, keys ...string) (map[string]string, error) {
	text, err := unescape(fragment)
	if err != nil {
		return nil, err
	}
	fields, known, ended := map[string]string{}, false, ""
	for pair := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '&' || r == '?' || r == '#' }) {
		key, rest, _ := strings.Cut(pair, "=")
		if !slices.Contains(keys, key) {
			continue
		}
		value, after := cutValue(rest)
		// A link that a space has broken in two, or a list typed with commas, would be read as another game.
		if ended != "" || fields[key] != "" && fields[key] != value || looksLikeMore(after) {
			err = cmp.Or(err, damagedPart(cmp.Or(ended, key)))
		}
		if strings.ContainsFunc(after, isLetterOrDigit) {
			ended = key
		}
		if fields[key], known = cmp.Or(fields[key], value), true; key == lastKey {
			break
		}
	}
	if !known {
		return nil, ErrNoGame
	}
	return fields, err
}

var ampersands = strings.NewReplacer("&amp;", "&", "&#38;", "&", "&#038;", "&", "&#x26;", "&")

func unescape(fragment string) (string, error) {
	if utf8.RuneCountInString(fragment) > maxLinkLength {
		return "", words.Error{Key: "error.link.long"}
	}
	pieces := strings.Split(fragment, "%")
	for i := 1; i < len(pieces); i++ {
		if decoded, err := url.PathUnescape("%" + pieces[i]); err == nil {
			pieces[i] = decoded
		} else {
			pieces[i] = "%" + pieces[i] // A browser leaves the sign in "100%" as it is.
		}
	}
	text := strings.Join(pieces, "")
	if !utf8.ValidString(text) {
		return "", words.Error{Key: "error.link.encoding"}
	}
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
	for before := ""; before != text; {
		before, text = text, ampersands.Replace(text)
	}
	return text, nil
}

// cutValue ends a value at the first character that no link has, and takes a sentence's full stop or dash off it.
func cutValue(text string) (value, after string) {
	after = strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz0123456789.-")
	return strings.TrimRight(text[:len(text)-len(after)], ".-"), after
}

// looksLikeMore reports whether what follows a value is numbers and no words, as the rest of a list of moves would be.
func looksLikeMore(after string) bool {
	return strings.ContainsAny(after, "0123456789") && strings.Trim(after, "0123456789.,; \r\n") == ""
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func damagedPart(key string) error {
	return words.Error{Key: "error.link.part", Args: words.Args{"part": words.Quote(key)}}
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
