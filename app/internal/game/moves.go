package game

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// Moves are squares, in the order of play.
type Moves []int

// UnmarshalJSON refuses a null among the moves, which would otherwise be read as square 0.
func (m *Moves) UnmarshalJSON(text []byte) error {
	if bytes.Contains(text, []byte("null")) {
		return words.Error{Key: "damage.null"}
	}
	return json.Unmarshal(text, (*[]int)(m))
}

// StartWith reports whether the first moves are those of start.
func (m Moves) StartWith(start Moves) bool {
	return len(start) <= len(m) && slices.Equal(m[:len(start)], start)
}

// Join writes the moves with a separator between them.
func (m Moves) Join(separator string) string {
	texts := make([]string, len(m))
	for i, square := range m {
		texts[i] = strconv.Itoa(square)
	}
	return strings.Join(texts, separator)
}

// Squares returns moves as one of the engine's types.
func Squares[S ~int](moves Moves) []S {
	squares := make([]S, len(moves))
	for i, move := range moves {
		squares[i] = S(move)
	}
	return squares
}

// MovesOf undoes Squares.
func MovesOf[S ~int](squares []S) Moves {
	moves := make(Moves, len(squares))
	for i, square := range squares {
		moves[i] = int(square)
	}
	return moves
}
