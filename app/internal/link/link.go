// Package link writes games, puzzles and messages as the fragments of links, and reads them back. It knows nothing of storage.
package link

import (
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

// ToChallenge is ToGame for a hunt, but a finished one gives the fresh map and its result.
func ToChallenge(g game.Game) string {
	fresh := ToGame(game.Game{Setup: g.Setup})
	switch _, daily := g.Date(); {
	case daily || !g.Over():
		return ToGame(g)
	case g.Result == game.FirstWon:
		return fresh + "&beat=" + strconv.Itoa(len(g.Moves))
	}
	return fresh + "&beat=lost"
}

// ReadMatch returns the legal game of Tic-tac-toe that a fragment stands for. It has no ID.
func ReadMatch(fragment string) (game.Game, error) {
	defaults := game.DefaultSetup()
	fields, err := readFields(fragment, map[string]string{"variant": defaults.Variant, "vs": string(defaults.Vs), "as": "x", "moves": ""})
	if err != nil {
		return game.Game{}, err
	}
	if side := fields["as"]; side != "x" && side != "o" {
		return game.Game{}, words.Error{Key: "error.side", Args: words.Args{"value": words.Quote(side)}}
	}
	setup := game.Setup{Variant: fields["variant"], Vs: game.Opponent(fields["vs"])}
	if setup.Vs == game.Remote {
		return game.Game{}, game.UnknownOpponent(setup.Vs) // Only a Message can start such a game.
	}
	setup.Swapped = setup.Vs != game.SameDevice && fields["as"] == "o"
	return linkedGame(setup, fields["moves"])
}

// ReadHunt returns the legal hunt that a fragment stands for. It uses seed or today where the link has none.
func ReadHunt(fragment string, seed uint32, today treasure.Date) (game.Game, error) {
	fields, err := readFields(fragment, map[string]string{"mode": string(treasure.Classic), "seed": "", "date": today.String(), "moves": "", "beat": ""})
	if err != nil {
		return game.Game{}, err
	}
	setup := game.Setup{Mode: treasure.Mode(fields["mode"]), Seed: seed}
	if setup.Mode.Daily() {
		date, err := treasure.ParseDate(fields["date"])
		if err != nil {
			return game.Game{}, words.Error{Key: "error.date", Args: words.Args{"value": words.Quote(fields["date"])}}
		}
		return game.Game{Setup: game.Setup{Mode: setup.Mode, Seed: uint32(date)}}, nil
	}
	if text := fields["seed"]; text != "" {
		number, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return game.Game{}, words.Error{Key: "error.seed", Args: words.Args{"value": words.Quote(text)}}
		}
		setup.Seed = uint32(number)
	}
	parsed, err := linkedGame(setup, fields["moves"])
	if digs, bad := strconv.ParseUint(fields["beat"], 10, 8); bad == nil {
		parsed.ToBeat = int(digs)
	} else if fields["beat"] == "lost" {
		parsed.ToBeat = game.NotFound
	}
	return parsed, err
}

// ReadLanguage returns the language that a fragment asks for, in lower case, or "".
func ReadLanguage(fragment string) string {
	fields, _ := readFields(fragment, map[string]string{"lang": ""}) // The game's reader reports a broken link.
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
