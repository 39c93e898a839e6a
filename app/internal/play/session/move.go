package session

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// A Holder is who has a seat, or who a move comes from.
type Holder int

// The holders.
const (
	// Here is a person at this device.
	Here Holder = iota
	Computer
	// Remote is a person on another device, whose moves come by link or live.
	Remote
)

// The ways in which a move is refused, beside those of the rules.
var (
	ErrOutOfTurn = errors.New("the move is another seat's")
	ErrStale     = errors.New("another tab has moved first")
)

// Play adds a move to the game on show, whoever it comes from. It checks the move, stores it, and shows it.
func (s *Session[P]) Play(from Holder, square int) error {
	return s.PlayWith(from, square, func(*game.Branch) {})
}

// PlayWith is Play, but lets amend add to what is stored with the move.
func (s *Session[P]) PlayWith(from Holder, square int, amend func(*game.Branch)) error {
	if s.Refresh() {
		return ErrStale // The move was chosen on a board that has since changed.
	}
	if from != s.rules.Holder(s.game.Setup, s.position) {
		return ErrOutOfTurn
	}
	position, err := s.rules.Play(s.position, square)
	if err != nil {
		return err
	}
	before, g := s.game, s.game
	g.Moves, g.Undone = append(g.Played(), square), 0
	g.RemoveNotes(square)
	if ply := len(g.Moves); before.Undone > 0 && before.Moves[ply-1] != square {
		g.HintedMoves = slices.DeleteFunc(slices.Clone(g.HintedMoves), func(move int) bool { return move >= ply })
	}
	g.Ending = s.rules.Ending(g.Setup, position)
	switch {
	case before.Undone > 0:
		g = s.games.Rejoin(g, s.deps.Random)
	case len(before.Moves) == 0 && g.Kind() == game.TicTacToe && g.Vs != game.Remote:
		g.ID = game.NewID(s.deps.Random) // Two tabs may share an empty board, and still play two games.
	}
	if g.Over() && (g.Practice || s.endsAgain(g)) {
		g.Scoring = game.Unscored
	}
	amend(&g.Branch)
	if from != Computer {
		s.offer = nil
	}
	s.keep(g, position)
	s.Note(Moved, square)
	return nil
}

// endsAgain reports whether a game's ending is one that has been scored: its map has a result
// already, or it came by link and differs in at most its last move from a game that has.
func (s *Session[P]) endsAgain(ended game.Game) bool {
	if ended.Kind() == game.TreasureHunt {
		attempt, _, _ := s.games.Attempt(ended.Mode, ended.Seed)
		return attempt.ID != ended.ID && attempt.Over()
	}
	if ended.From == 0 {
		return false
	}
	s.deps.Store.Sync("") // Another tab may have stored the first ending just now.
	_, found := s.games.Search(func(other game.Game) bool {
		return other.Counts() && other.SameRules(ended.Setup) && len(other.Moves) == len(ended.Moves) && other.Moves.StartWith(ended.Moves[:len(ended.Moves)-1])
	})
	return found
}

// Amend changes a game other than by a move: by undo, redo, a flag or a hint. It reports whether it did.
func (s *Session[P]) Amend(change func(*game.Branch)) bool {
	if s.Refresh() {
		return false
	}
	g := s.game
	change(&g.Branch)
	position, err := s.rules.Replay(g)
	if err == nil {
		s.keep(g, position)
	}
	return err == nil
}
