package session

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/save"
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
	return s.PlayWith(from, square, func(*save.Line) {})
}

// PlayWith is Play, but lets amend add to what is stored with the move.
func (s *Session[P]) PlayWith(from Holder, square int, amend func(*save.Line)) error {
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
	before, game := s.game, s.game
	game.Moves, game.Undone = append(game.Played(), square), 0
	game.Flags = slices.DeleteFunc(slices.Clone(game.Flags), func(flag int) bool { return flag == square }) // A move from a link may dig a flagged square.
	if ply := len(game.Moves); before.Undone > 0 && before.Moves[ply-1] != square {
		game.Starred = slices.DeleteFunc(slices.Clone(game.Starred), func(move int) bool { return move >= ply })
	}
	game.Ending = s.rules.Ending(game.Setup, position)
	switch {
	case before.Undone > 0:
		game = s.games.Rejoin(game)
	case len(before.Moves) == 0 && game.Variant != "" && game.Vs != save.Elsewhere:
		game.ID = save.NewID(s.deps.Random) // Two tabs may share an empty board, and still play two games.
	}
	if game.Over() && (game.Practice || s.endsAgain(game)) {
		game.Scoring = save.Unscored
	}
	amend(&game.Line)
	if from != Computer {
		s.offer = nil
	}
	s.keep(game, position)
	s.Note(Moved, square)
	return nil
}

// endsAgain reports whether a game came by link, and differs in at most its last move from one that is already scored.
func (s *Session[P]) endsAgain(game save.Game) bool {
	if game.From == 0 {
		return false
	}
	s.deps.Store.Sync("") // Another tab may have stored the first ending just now.
	return slices.ContainsFunc(s.games.List(), func(other save.Game) bool {
		return other.Over() && other.Scoring != save.Unscored && sameRules(other, game) &&
			len(other.Moves) == len(game.Moves) && slices.Equal(other.Moves[:len(other.Moves)-1], game.Moves[:len(game.Moves)-1])
	})
}

// sameRules reports whether links to two games would differ only in their moves.
func sameRules(a, b save.Game) bool {
	return save.Game{Setup: a.Setup}.Link() == save.Game{Setup: b.Setup}.Link()
}

// Amend changes a game other than by a move: by undo, redo, a flag or a hint. It reports whether it did.
func (s *Session[P]) Amend(change func(*save.Line)) bool {
	if s.Refresh() {
		return false
	}
	game := s.game
	change(&game.Line)
	position, err := s.rules.Replay(game)
	if err == nil {
		s.keep(game, position)
	}
	return err == nil
}
