package save

import (
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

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
	if len(o) == 0 { // As at most starts, which need not run the parser.
		return nil, tictactoe.Game{}
	}
	p, err := ReadPuzzleLink(o["link"])
	if err != nil {
		return nil, tictactoe.Game{}
	}
	played, err := readMoves(o["played"])
	game, illegal := tictactoe.Replay(p.Start.Variant(), append(p.Start.Moves(), toSquares[tictactoe.Square](played)...))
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
	s.openPuzzle.set(openPuzzle{"link": p.Link(), "played": joinMoves(toInts(reached.Moves()[p.Start.Ply():]))})
	s.save()
}

// ClosePuzzle makes the next start one on a game.
func (s *Store) ClosePuzzle() {
	s.openPuzzle.remove()
	s.save()
}
