package game

import (
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func moveError(e tictactoe.MoveError) error {
	move, square := e.Move, int(e.Square)
	switch e.Refusal {
	case tictactoe.OffBoard:
		return words.Error{Key: "error.move.offBoard", Args: words.Args{"move": move, "square": square}}
	case tictactoe.Taken:
		return words.Error{Key: "error.move.taken", Args: words.Args{"move": move, "square": square}}
	case tictactoe.BoardNotInPlay:
		return words.Error{Key: "error.move.notInPlay", Args: words.Args{"move": move, "square": square}}
	}
	return words.Error{Key: "error.move.over", Args: words.Args{"move": move}}
}

func digError(e treasure.DigError) error {
	move, square := e.Move, int(e.Square)
	switch e.Refusal {
	case treasure.OffMap:
		return words.Error{Key: "error.dig.offMap", Args: words.Args{"move": move, "square": square}}
	case treasure.AlreadyDug:
		return words.Error{Key: "error.dig.dug", Args: words.Args{"move": move, "square": square}}
	case treasure.NotBeside:
		return words.Error{Key: "error.dig.notBeside", Args: words.Args{"move": move, "square": square}}
	}
	return words.Error{Key: "error.dig.over", Args: words.Args{"move": move}}
}

func variantIDs() string {
	var ids []string
	for _, v := range tictactoe.Variants() {
		ids = append(ids, v.ID())
	}
	return words.Choices(ids)
}
