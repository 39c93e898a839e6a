package store

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var openPuzzleFormat = kv.Format[openPuzzle]{Version: 2, Damage: "trouble.damaged.puzzles", Repair: openPuzzle.repair}

// openPuzzle is the puzzle on show, and the moves played in it, as a link writes them.
type openPuzzle struct {
	Link   string        `json:"link"`
	Played string        `json:"played"`
	Day    treasure.Date `json:"day,omitempty"`
}

func (o openPuzzle) repair() (openPuzzle, error) {
	if p, _ := o.read(); p == nil {
		return openPuzzle{}, words.Error{Key: "damage.game"}
	}
	return o, nil
}

func (o openPuzzle) read() (*game.Puzzle, tictactoe.Game) {
	p, err := link.ReadPuzzle(o.Link)
	if err != nil {
		return nil, tictactoe.Game{}
	}
	played, err := link.ReadMoves(o.Played)
	g, illegal := tictactoe.Replay(p.Start.Variant(), append(p.Start.Moves(), game.Squares[tictactoe.Square](played)...))
	if won := g.Outcome().Winner() == p.Start.Turn(); err != nil || illegal != nil || len(played) >= 2*p.Win || !won && (g.Over() || len(played)%2 == 1) {
		return nil, g
	}
	if o.Day.Valid() {
		p.Day = o.Day
	}
	return p, g
}

// OpenPuzzle returns the puzzle that was on show, or nil, and how far its solver had got.
func (s *Store) OpenPuzzle() (*game.Puzzle, tictactoe.Game) { return s.openPuzzle.Get().read() }

// KeepPuzzle stores what OpenPuzzle returns.
func (s *Store) KeepPuzzle(p *game.Puzzle, reached *tictactoe.Game) {
	s.openPuzzle.Reload()
	s.openPuzzle.Set(openPuzzle{link.ToPuzzle(p), game.MovesOf(reached.Moves()[p.Start.Ply():]).Join("."), p.Day})
	s.Save()
}

// ClosePuzzle makes the next start one on a game.
func (s *Store) ClosePuzzle() {
	s.openPuzzle.Remove()
	s.Save()
}
