package link

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// ErrNoPuzzle is the error for a fragment that says nothing about a puzzle.
var ErrNoPuzzle = errors.New("the link holds no puzzle")

// ToPuzzle returns the fragment, without its #, that opens the puzzle.
func ToPuzzle(p *game.Puzzle) string {
	return "variant=" + p.Start.Variant().ID() + writeMoves(game.MovesOf(p.Start.Moves())) + "&win=" + strconv.Itoa(p.Win)
}

// ReadPuzzle returns the puzzle that a fragment stands for. Its moves are legal, but only the engine can say if it has a win.
func ReadPuzzle(fragment string) (*game.Puzzle, error) {
	fields, err := readFields(fragment, "win", "variant", "moves")
	if fields["win"] == "" {
		return nil, ErrNoPuzzle
	} else if err != nil {
		return nil, err
	}
	linked, err := linkedGame(game.Setup{Variant: cmp.Or(fields["variant"], game.DefaultSetup().Variant), Vs: game.SameDevice}, fields["moves"])
	if err != nil {
		return nil, err
	}
	p := &game.Puzzle{}
	p.Start, _ = linked.Match() // The link has been through the rules.
	p.Win, _ = strconv.Atoi(fields["win"])
	switch longest := protocol.MaxWin(p.Start.Variant()); {
	case longest == 0:
		return nil, words.Error{Key: "error.puzzle.variant"}
	case p.Win < 1 || p.Win > longest:
		return nil, words.Error{Key: "error.puzzle.win", Args: words.Args{"value": words.Quote(fields["win"]), "longest": longest}}
	case p.Start.Over():
		return nil, words.Error{Key: "error.puzzle.over"}
	}
	return p, nil
}

// ToDailyPuzzle returns the fragment that opens a day's puzzle.
func ToDailyPuzzle(date treasure.Date) string { return "puzzle=" + date.String() }

// ReadDailyPuzzle returns the day whose puzzle a fragment stands for.
func ReadDailyPuzzle(fragment string) (treasure.Date, error) {
	fields, err := readFields(fragment, "puzzle")
	if fields["puzzle"] == "" {
		return 0, ErrNoPuzzle
	} else if err != nil {
		return 0, err
	}
	date, err := treasure.ParseDate(fields["puzzle"])
	if err != nil {
		return 0, words.Error{Key: "error.date", Args: words.Args{"value": words.Quote(fields["puzzle"])}}
	}
	return date, nil
}
