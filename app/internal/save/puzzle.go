package save

import (
	"errors"
	"strconv"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// ErrNoPuzzle is the error for a fragment that says nothing about a puzzle.
var ErrNoPuzzle = errors.New("the link holds no puzzle")

// A Puzzle is a position in which the side to move is said to win in Win of its own moves.
type Puzzle struct {
	Start tictactoe.Game
	Win   int
}

// Link returns the fragment, without its #, that opens the puzzle.
func (p *Puzzle) Link() string {
	return "variant=" + p.Start.Variant().ID() + writeMoves(toInts(p.Start.Moves())) + "&win=" + strconv.Itoa(p.Win)
}

func (p *Puzzle) id() string { return string(derivedID([]byte(p.Link()))) }

// ReadPuzzleLink returns the puzzle that a fragment stands for. Its moves are legal, but only the engine can say if it has a win.
func ReadPuzzleLink(fragment string) (*Puzzle, error) {
	fields, err := readFields(fragment, map[string]string{"win": ""})
	if err != nil || fields["win"] == "" {
		return nil, ErrNoPuzzle
	}
	linked, err := ReadMatchLink(fragment + "&vs=" + string(Friend))
	if err != nil {
		return nil, err
	}
	p := &Puzzle{}
	p.Start, _ = linked.Match() // The link has been through the rules.
	p.Win, _ = strconv.Atoi(fields["win"])
	switch longest := protocol.MaxWin(p.Start.Variant()); {
	case longest == 0:
		return nil, words.Error{Key: "error.puzzle.variant"}
	case p.Win < 1 || p.Win > longest:
		return nil, words.Error{Key: "error.puzzle.win", Args: words.Args{"value": quote(fields["win"]), "longest": longest}}
	case p.Start.Over():
		return nil, words.Error{Key: "error.puzzle.over"}
	}
	return p, nil
}
