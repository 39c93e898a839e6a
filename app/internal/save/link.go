package save

import (
	"errors"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// ErrNoGame is the error for a fragment that says nothing about a game.
var ErrNoGame = errors.New("the link holds no game")

// Link returns the fragment, without its #, that opens the game's position. A daily link gives no dig away.
func (g Game) Link() string {
	switch date, daily := g.Date(); {
	case daily:
		return "mode=" + string(g.Mode) + "&date=" + date.String()
	case g.Variant == "":
		return "mode=" + string(g.Mode) + "&seed=" + strconv.FormatUint(uint64(g.Seed), 10) + writeMoves(g.Played())
	case g.Vs == Elsewhere:
		g.Vs = Friend
	case g.Vs != Friend && g.Swapped:
		return "variant=" + g.Variant + "&vs=" + string(g.Vs) + "&as=o" + writeMoves(g.Played())
	}
	return "variant=" + g.Variant + "&vs=" + string(g.Vs) + writeMoves(g.Played())
}

// Challenge is Link for a hunt, but a finished one gives the fresh map and its result.
func (g Game) Challenge() string {
	fresh := Game{Setup: g.Setup}.Link()
	switch _, daily := g.Date(); {
	case daily || !g.Over():
		return g.Link()
	case g.Result == FirstWon:
		return fresh + "&beat=" + strconv.Itoa(len(g.Moves))
	}
	return fresh + "&beat=lost"
}

// ReadMatchLink returns the legal game of Tic-tac-toe that a fragment stands for. It has no ID.
func ReadMatchLink(fragment string) (Game, error) {
	defaults := DefaultSetup()
	fields, err := readFields(fragment, map[string]string{"variant": defaults.Variant, "vs": string(defaults.Vs), "as": "x", "moves": ""})
	if err != nil {
		return Game{}, err
	}
	if side := fields["as"]; side != "x" && side != "o" {
		return Game{}, words.Error{Key: "error.side", Args: words.Args{"value": quote(side)}}
	}
	setup := Setup{Variant: fields["variant"], Vs: Opponent(fields["vs"])}
	if setup.Vs == Elsewhere {
		return Game{}, unknownOpponent(setup.Vs) // Only a Message can start such a game.
	}
	setup.Swapped = setup.Vs != Friend && fields["as"] == "o"
	return linkedGame(setup, fields["moves"])
}

// ReadHuntLink returns the legal hunt that a fragment stands for. It uses seed or today where the link has none.
func ReadHuntLink(fragment string, seed uint32, today treasure.Date) (Game, error) {
	fields, err := readFields(fragment, map[string]string{"mode": string(treasure.Classic), "seed": "", "date": today.String(), "moves": "", "beat": ""})
	if err != nil {
		return Game{}, err
	}
	setup := Setup{Mode: treasure.Mode(fields["mode"]), Seed: seed}
	if setup.Mode.Daily() {
		date, err := treasure.ParseDate(fields["date"])
		if err != nil {
			return Game{}, words.Error{Key: "error.date", Args: words.Args{"value": quote(fields["date"])}}
		}
		return Game{Setup: Setup{Mode: setup.Mode, Seed: uint32(date)}}, nil
	}
	if text := fields["seed"]; text != "" {
		number, err := strconv.ParseUint(text, 10, 32)
		if err != nil {
			return Game{}, words.Error{Key: "error.seed", Args: words.Args{"value": quote(text)}}
		}
		setup.Seed = uint32(number)
	}
	game, err := linkedGame(setup, fields["moves"])
	if digs, bad := strconv.ParseUint(fields["beat"], 10, 8); bad == nil {
		game.ToBeat = int(digs)
	} else if fields["beat"] == "lost" {
		game.ToBeat = NotFound
	}
	return game, err
}

// ReadLanguageLink returns the language that a fragment asks for, in lower case, or "".
func ReadLanguageLink(fragment string) string {
	fields, _ := readFields(fragment, map[string]string{"lang": ""}) // The game's reader reports a broken link.
	return fields["lang"]
}

// UnknownLanguage returns the error for a link that asks for none of tags.
func UnknownLanguage(wanted string, tags []string) error {
	return words.Error{Key: "error.language", Args: words.Args{"value": quote(wanted), "choices": join(tags)}}
}

func linkedGame(setup Setup, moves string) (game Game, err error) {
	if game.Moves, err = readMoves(moves); err != nil {
		return Game{}, err
	}
	setup.From = len(game.Moves)
	game.Setup = setup
	game.Ending, err = game.replayEnding()
	return game, err
}
