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
	return "variant=" + p.Start.Variant().ID() + writeMoves(numbers(p.Start.Moves())) + "&win=" + strconv.Itoa(p.Win)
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

func numbers(squares []tictactoe.Square) []int {
	moves := make([]int, len(squares))
	for i, square := range squares {
		moves[i] = int(square)
	}
	return moves
}

var openPuzzleFormat = format[openPuzzle]{version: 2, damage: "trouble.damaged.puzzles"}

// openPuzzle has the "link" of the puzzle on show, and the moves "played" in it.
type openPuzzle map[string]string

func (o openPuzzle) repair() (openPuzzle, error) {
	if p, _ := o.read(); p == nil {
		return nil, words.Error{Key: "damage.game"}
	}
	return o, nil
}

func (o openPuzzle) read() (*Puzzle, tictactoe.Game) {
	p, err := ReadPuzzleLink(o["link"])
	if err != nil {
		return nil, tictactoe.Game{}
	}
	played, err := readMoves(o["played"])
	game, illegal := tictactoe.Replay(p.Start.Variant(), append(p.Start.Moves(), convert[tictactoe.Square](played)...))
	if won := game.Outcome().Winner() == p.Start.Turn(); err != nil || illegal != nil || len(played) >= 2*p.Win || !won && (game.Over() || len(played)%2 == 1) {
		return nil, game
	}
	return p, game
}

// OpenPuzzle returns the puzzle that was on show, or nil, and how far its solver had got.
func (s *Store) OpenPuzzle() (*Puzzle, tictactoe.Game) { return s.openPuzzle.Get().read() }

// KeepPuzzle stores what OpenPuzzle returns.
func (s *Store) KeepPuzzle(p *Puzzle, reached *tictactoe.Game) {
	s.openPuzzle.reload()
	s.openPuzzle.set(openPuzzle{"link": p.Link(), "played": joinMoves(numbers(reached.Moves()[p.Start.Ply():]))})
	s.save()
}

// ClosePuzzle makes the next start one on a game.
func (s *Store) ClosePuzzle() {
	s.openPuzzle.remove()
	s.save()
}
