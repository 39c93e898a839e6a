// Package link writes games, puzzles and messages as the fragments of links, and reads them back. It knows nothing of storage.
package link

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// ErrNoGame is the error for a fragment that says nothing about a game.
var ErrNoGame = errors.New("the link holds no game")

// ToGame returns the fragment, without its #, that opens the game's position. A daily link gives no dig away.
func ToGame(g game.Game) string {
	switch date, daily := g.Date(); {
	case daily:
		return "mode=" + string(g.Mode) + "&date=" + date.String()
	case g.Kind() == game.TreasureHunt:
		return "mode=" + string(g.Mode) + "&seed=" + strconv.FormatUint(uint64(g.Seed), 10) + writeMoves(g.Played())
	case g.Vs == game.Remote:
		g.Vs = game.SameDevice
	case g.Vs != game.SameDevice && g.Swapped:
		return "variant=" + g.Variant + "&vs=" + string(g.Vs) + "&as=o" + writeMoves(g.Played())
	}
	return "variant=" + g.Variant + "&vs=" + string(g.Vs) + writeMoves(g.Played())
}

// ToChallenge returns the fragment that opens a finished hunt's map afresh, with its result to beat.
func ToChallenge(g game.Game) string {
	fragment := ToGame(game.Game{Setup: g.Setup}) + "&beat=lost"
	if g.Result == game.FirstWon {
		fragment = ToGame(game.Game{Setup: g.Setup}) + "&beat=" + strconv.Itoa(len(g.Moves))
		if g.Seconds() > 0 {
			fragment += "&time=" + strconv.Itoa(g.Seconds())
		}
		if g.Flawless {
			fragment += "&flawless=1"
		}
	}
	if len(g.DigsBeforeHints) > 0 {
		fragment += "&hints=1"
	}
	return fragment
}

// ReadMatch returns the legal game of Tic-tac-toe that a fragment stands for. It has no ID.
func ReadMatch(fragment string) (game.Game, error) {
	defaults := game.DefaultSetup()
	fields, err := readFields(fragment, "variant", "vs", "as", "moves")
	if err != nil {
		return game.Game{}, err
	}
	if side := cmp.Or(fields["as"], "x"); side != "x" && side != "o" {
		return game.Game{}, words.Error{Key: "error.side", Args: words.Args{"value": words.Quote(side)}}
	}
	setup := game.Setup{Variant: cmp.Or(fields["variant"], defaults.Variant), Vs: cmp.Or(game.Opponent(fields["vs"]), defaults.Vs)}
	if setup.Vs == game.Remote {
		return game.Game{}, game.UnknownOpponent(setup.Vs) // Only a Message can start such a game.
	}
	setup.Swapped = setup.Vs != game.SameDevice && fields["as"] == "o"
	return linkedGame(setup, fields["moves"])
}

// ReadHunt returns the legal hunt that a fragment stands for. It uses seed or today where the link has none.
func ReadHunt(fragment string, seed uint32, today treasure.Date) (game.Game, error) {
	fields, err := readFields(fragment, "mode", "seed", "date", "moves", "beat", "hints", "time", "flawless")
	if err != nil {
		return game.Game{}, err
	}
	setup := game.Setup{Mode: cmp.Or(treasure.Mode(fields["mode"]), treasure.Classic), Seed: seed}
	hunt := game.Game{Setup: setup}
	switch text := fields["seed"]; {
	case setup.Mode.Daily():
		date, err := treasure.ParseDate(cmp.Or(fields["date"], today.String()))
		if err != nil {
			return game.Game{}, words.Error{Key: "error.date", Args: words.Args{"value": words.Quote(fields["date"])}}
		}
		hunt.Seed = uint32(date)
	case text != "":
		number, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return game.Game{}, words.Error{Key: "error.seed", Args: words.Args{"value": words.Quote(text)}}
		}
		setup.Seed = uint32(number)
		fallthrough
	default:
		if hunt, err = linkedGame(setup, fields["moves"]); err != nil {
			return game.Game{}, err
		}
	}
	hunt.ToBeat, err = readChallenge(fields)
	return hunt, err
}

func readChallenge(fields map[string]string) (game.Challenge, error) {
	hinted := fields["hints"] == "1"
	seconds, badTime := strconv.ParseUint(cmp.Or(fields["time"], "0"), 10, 31)
	switch digs, err := strconv.ParseUint(fields["beat"], 10, 8); {
	case fields["beat"] == "":
		return game.Challenge{}, nil
	case fields["beat"] == "lost":
		return game.Challenge{Digs: game.NotFound, Hinted: hinted}, nil
	case err != nil:
		return game.Challenge{}, damagedPart("beat")
	case badTime != nil:
		return game.Challenge{}, damagedPart("time")
	case digs == 0:
		return game.Challenge{}, nil
	default:
		return game.Challenge{Digs: int(digs), Hinted: hinted, Seconds: int(seconds), Flawless: !hinted && fields["flawless"] == "1"}, nil
	}
}

// ReadLanguage returns the language that a fragment asks for, in lower case, or "".
func ReadLanguage(fragment string) string {
	fields, _ := readFields(fragment, "lang") // The game's reader reports a broken link.
	return fields["lang"]
}

// UnknownLanguage returns the error for a link that asks for none of tags.
func UnknownLanguage(wanted string, tags []string) error {
	return words.Error{Key: "error.language", Args: words.Args{"value": words.Quote(wanted), "choices": words.Choices(tags)}}
}

func linkedGame(setup game.Setup, moves string) (parsed game.Game, err error) {
	if parsed.Moves, err = ReadMoves(moves); err != nil {
		return game.Game{}, err
	}
	setup.From = len(parsed.Moves)
	parsed.Setup = setup
	parsed.Ending, err = parsed.ReplayEnding()
	return parsed, err
}
