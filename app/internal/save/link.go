package save

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const maxLinkLength = 4000

// ErrNoGame is the error for a fragment that says nothing about a game.
var ErrNoGame = errors.New("the link holds no game")

// Link returns the fragment, without its #, that opens the match's position.
func (m Match) Link() string {
	link := "variant=" + m.Variant + "&vs=" + string(m.Vs)
	if m.Vs != Friend && m.Swapped {
		link += "&as=o"
	}
	return link + writeMoves(m.Moves)
}

// ReadMatchLink returns the legal match that a fragment stands for.
func ReadMatchLink(fragment string) (Match, error) {
	defaults := DefaultSetup()
	fields, err := readFields(fragment, map[string]string{"variant": defaults.Variant, "vs": string(defaults.Vs), "as": "x", "moves": ""})
	if err != nil {
		return Match{}, err
	}
	if side := fields["as"]; side != "x" && side != "o" {
		return Match{}, fmt.Errorf("there is no side %.40q; choose x or o", side)
	}
	m := Match{Setup: Setup{Variant: fields["variant"], Vs: Opponent(fields["vs"])}}
	m.Swapped = m.Vs != Friend && fields["as"] == "o"
	if m.Moves, err = readMoves[tictactoe.Square](fields["moves"]); err != nil {
		return Match{}, err
	}
	_, err = m.Replay()
	return m, err
}

// Link returns the fragment, without its #, that opens the hunt's position. A daily link gives no dig away.
func (h Hunt) Link() string {
	if date, daily := h.Date(); daily {
		return "mode=daily&date=" + date.String()
	}
	return "mode=" + string(h.Mode) + "&seed=" + strconv.FormatUint(uint64(h.Seed), 10) + writeMoves(h.Moves)
}

// ReadHuntLink returns the legal hunt that a fragment stands for. It uses seed or today where the link has none.
func ReadHuntLink(fragment string, seed uint32, today treasure.Date) (Hunt, error) {
	fields, err := readFields(fragment, map[string]string{"mode": string(treasure.Classic), "seed": "", "date": today.String(), "moves": ""})
	if err != nil {
		return Hunt{}, err
	}
	h := Hunt{Mode: treasure.Mode(fields["mode"]), Seed: seed}
	if h.Mode == treasure.Daily {
		date, err := treasure.ParseDate(fields["date"])
		return Hunt{Mode: treasure.Daily, Seed: uint32(date)}, err
	}
	if text := fields["seed"]; text != "" {
		number, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return Hunt{}, fmt.Errorf("the seed %.40q is not a number from 0 to 4294967295", text)
		}
		h.Seed = uint32(number)
	}
	if h.Moves, err = readMoves[treasure.Square](fields["moves"]); err != nil {
		return Hunt{}, err
	}
	_, err = h.Replay()
	return h, err
}

// readFields fills in the keys that fields already has, undoing what chat apps
// do to a link: changed case, HTML escapes, and additions at the end.
func readFields(fragment string, fields map[string]string) (map[string]string, error) {
	if utf8.RuneCountInString(fragment) > maxLinkLength {
		return nil, errors.New("it is longer than the limit of 4,000 characters")
	}
	text, err := url.PathUnescape(fragment)
	if err != nil || !utf8.ValidString(text) {
		return nil, errors.New("its percent-encoding is broken")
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

func readMoves[S ~int](text string) ([]S, error) {
	if text == "" {
		return nil, nil
	}
	var moves []S
	for word := range strings.SplitSeq(text, ".") {
		square, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil, fmt.Errorf("move %d, %.40q, is not the number of a square", len(moves)+1, word)
		}
		moves = append(moves, S(square))
	}
	return slices.Clip(moves), nil
}

func writeMoves[S ~int](moves []S) string {
	if len(moves) == 0 {
		return ""
	}
	words := make([]string, len(moves))
	for i, square := range moves {
		words[i] = strconv.Itoa(int(square))
	}
	return "&moves=" + strings.Join(words, ".")
}
