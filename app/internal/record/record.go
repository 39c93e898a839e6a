// Package record reads and writes games of Gomoku as other programs and people write them down:
// Gomocup's .psq, .sgf, and lists such as "h8 i9 j10". It knows nothing of storage or of the screen.
package record

import (
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Variant is the one that records are of.
const Variant = "gomoku"

const size = 15

// MaxBytes is the limit of a record, with room for many comments.
const MaxBytes = 1 << 20

// A point is a move as it was written: its column from the left and its row from the top, which may be off the board.
type point struct {
	column, row int
	text        string
}

// Read returns the legal game for two that a record holds. It has no ID.
func Read(text string) (game.Game, error) {
	if len(text) > MaxBytes {
		return game.Game{}, words.Error{Key: "error.record.large"}
	}
	read := readList
	switch {
	case psqStart(text) >= 0:
		read = readPSQ
	case sgfStart(text) >= 0:
		read = readSGF
	}
	points, err := read(text)
	if err != nil {
		return game.Game{}, err
	}
	return replay(points)
}

func replay(points []point) (game.Game, error) {
	if len(points) == 0 {
		return game.Game{}, words.Error{Key: "error.record.empty"}
	}
	g := game.Game{Setup: game.Setup{Variant: Variant, Vs: game.SameDevice, From: len(points)}}
	position, _ := g.Match() // It has no moves yet.
	for i, p := range points {
		if min(p.column, p.row) < 0 || max(p.column, p.row) >= size {
			return game.Game{}, words.Error{Key: "error.record.offBoard", Args: words.Args{"move": i + 1, "value": words.Quote(p.text)}}
		}
		square := p.row*size + p.column
		var err error
		if position, err = position.Play(tictactoe.Square(square)); errors.Is(err, tictactoe.ErrOver) {
			return game.Game{}, words.Error{Key: "error.move.over", Args: words.Args{"move": i + 1}}
		} else if err != nil {
			return game.Game{}, words.Error{Key: "error.record.taken", Args: words.Args{"move": i + 1, "value": name(square)}}
		}
		g.Moves = append(g.Moves, square)
	}
	g.Ending = g.MatchEnding(position)
	return g, nil
}

// EndsInOverline reports whether a game that is not over would have been won by its last move if six in a row counted.
func EndsInOverline(g tictactoe.Game) bool {
	freestyle, _ := tictactoe.Unlisted(size, g.Variant().LineLength(), false) // It is Gomoku's own size and line.
	other, err := tictactoe.Replay(freestyle, g.Moves())
	return err == nil && !g.Over() && other.Outcome().Winner() != tictactoe.Empty
}

func otherSize(text string) error {
	return words.Error{Key: "error.record.size", Args: words.Args{"value": words.Quote(text)}}
}

func outOfTurn(move int) error {
	return words.Error{Key: "error.record.turn", Args: words.Args{"move": move}}
}

func unreadable(text string) error {
	return words.Error{Key: "error.record.word", Args: words.Args{"value": words.Quote(text)}}
}
