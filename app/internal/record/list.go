package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// List writes moves as "h8 i9 j10".
func List(moves game.Moves) string {
	names := make([]string, len(moves))
	for i, square := range moves {
		names[i] = name(square)
	}
	return strings.Join(names, " ")
}

func name(square int) string { return string(rune('a'+square%size)) + strconv.Itoa(size-square/size) }

// A token is a run of letters or of digits, and whatever stood between it and the one before.
type token struct {
	before, text string
	digits       bool
}

// tokenise ends with a token that has no text.
func tokenise(text string) (tokens []token) {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for text = strings.ToLower(strings.Map(narrow, text)); ; {
		start := strings.IndexFunc(text, inWord)
		if start < 0 {
			return append(tokens, token{before: text})
		}
		first, _ := utf8.DecodeRuneInString(text[start:])
		t := token{before: text[:start], digits: unicode.IsDigit(first)}
		rest := strings.TrimLeftFunc(text[start:], func(r rune) bool {
			return inWord(r) && unicode.IsDigit(r) == t.digits && (r < utf8.RuneSelf) == (first < utf8.RuneSelf)
		})
		t.text, text = text[start:len(text)-len(rest)], rest
		tokens = append(tokens, t)
	}
}

// narrow turns the full-width letters and digits of East Asian keyboards into ASCII.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// sides has the words that may stand before a move to say whose it is: 0 for X's, and 1 for O's.
var sides = map[string]int{"x": 0, "b": 0, "black": 0, "黑": 0, "黒": 0, "o": 1, "w": 1, "white": 1, "白": 1}

// withoutResult drops a result from the end of a list.
func withoutResult(text string) string {
	text = strings.TrimSpace(text)
	last := text[strings.LastIndexAny(text, " \t\n")+1:]
	if slices.Contains(strings.Fields("1-0 0-1 1:0 0:1 1–0 0–1 1/2-1/2 ½-½ 0.5-0.5 b+r w+r resign resigns"), strings.ToLower(last)) {
		return strings.TrimSuffix(text, last)
	}
	return text
}

// readList passes over a number or a side only if it is the next move's, as any other may be a slip or part of a move.
func readList(text string) (points []point, _ error) {
	tokens := tokenise(withoutResult(text))
	for i := 0; i < len(tokens)-1; i++ {
		t, next := tokens[i], tokens[i+1]
		side, namesSide := sides[t.text]
		switch number, _ := strconv.Atoi(t.text); {
		case t.digits && (number == len(points)+1 || number == len(points)/2+1):
		case len(t.text) == 1 && !t.digits && next.digits && isRow(next, tokens[i+2]):
			if len(points) > 0 && isAside(t.before) {
				return nil, unreadable(strings.TrimSpace(t.before) + t.text + next.text)
			}
			row, _ := strconv.Atoi(next.text) // One that is too long to read is off the board.
			points = append(points, point{int(t.text[0]) - 'a', size - row, t.text + next.text})
			i++
		case len(points) == 0 && (namesSide && next.text != "" && !precedesMove(tokens[i+1:]) || t.text == "move" || t.text == "moves"): // a heading
		case !namesSide || !precedesMove(tokens[i+1:]):
			return nil, unreadable(t.text)
		case side != len(points)%2:
			return nil, outOfTurn(len(points) + 1)
		}
	}
	return points, nil
}

// isRow reports whether a number belongs to the letter before it: joined to it, or after a space and not itself a move's number.
func isRow(number, next token) bool {
	return number.before == "" || number.before == " " && (next.text == "" || !strings.HasPrefix(next.before, ".") && !strings.HasPrefix(next.before, ")"))
}

func precedesMove(tokens []token) bool {
	return len(tokens) > 2 && len(tokens[0].text) == 1 && !tokens[0].digits && tokens[1].digits && isRow(tokens[1], tokens[2])
}

// isAside reports whether a move opens a remark, such as "(g7)" among moves that have no brackets, and so may not have been played.
func isAside(before string) bool {
	return strings.Contains(before, "//") || strings.ContainsAny(before, "({") && !strings.ContainsAny(before, ")}")
}
