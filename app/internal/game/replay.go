package game

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Match plays a game of Tic-tac-toe through the rules.
func (g Game) Match() (tictactoe.Game, error) {
	variant, err := tictactoe.Lookup(g.Variant)
	if err != nil {
		return tictactoe.Game{}, words.Error{Key: "error.variant", Args: words.Args{"value": words.Quote(g.Variant), "choices": variantIDs()}}
	}
	if !g.Known() {
		return tictactoe.Game{}, UnknownOpponent(g.Vs)
	}
	game, err := tictactoe.Replay(variant, Squares[tictactoe.Square](g.Moves))
	if refused, ok := errors.AsType[tictactoe.MoveError](err); ok {
		return game, moveError(refused)
	}
	switch {
	case err != nil:
		return game, err
	case g.Undone > 0 && game.Over():
		return tictactoe.Game{}, words.Error{Key: "damage.undone"}
	case g.Undone > 0:
		game = game.Rewind(len(g.Played()))
	}
	if g.Conceded() {
		return game.Concede(g.outcome()), nil
	}
	return game, nil
}

// outcome is the game's Result, in terms of sides.
func (g Game) outcome() tictactoe.Outcome {
	switch {
	case g.Result == Drawn:
		return tictactoe.Draw
	case (g.Result == FirstWon) != g.Swapped:
		return tictactoe.XWins
	}
	return tictactoe.OWins
}

// UnknownOpponent returns the error for an opponent that nobody at this device can choose.
func UnknownOpponent(vs Opponent) error {
	return words.Error{Key: "error.opponent", Args: words.Args{"value": words.Quote(string(vs)), "choices": words.Choices(Opponents())}}
}

// Hunt plays a game of Treasure Hunt through the rules.
func (g Game) Hunt() (treasure.Game, error) {
	if !slices.Contains(treasure.Modes(), g.Mode) {
		return treasure.Game{}, words.Error{Key: "error.mode", Args: words.Args{"value": words.Quote(string(g.Mode)), "choices": words.Choices(treasure.Modes())}}
	}
	if date, daily := g.Date(); daily && !date.Valid() || g.Undone > 0 {
		return treasure.Game{}, words.Error{Key: "damage.game"}
	}
	game, err := treasure.Replay(g.Mode, g.Seed, Squares[treasure.Square](g.Moves))
	if refused, ok := errors.AsType[treasure.DigError](err); ok {
		return game, digError(refused)
	}
	if err != nil || len(g.Flags) == 0 {
		return game, err
	}
	tiles := game.View().Tiles
	if slices.ContainsFunc(g.Flags, func(square int) bool { return square < 0 || square >= len(tiles) || tiles[square].Dug }) {
		return treasure.Game{}, words.Error{Key: "damage.flag"}
	}
	return game, nil
}

// MatchEnding returns how a game of Tic-tac-toe with this setup has ended.
func (s Setup) MatchEnding(game tictactoe.Game) Ending {
	switch winner := game.Outcome().Winner(); {
	case !game.Over():
		return Ending{}
	case winner == tictactoe.Empty:
		return Ending{Result: Drawn}
	case s.Seat(winner) == First:
		return Ending{Result: FirstWon}
	}
	return Ending{Result: SecondWon}
}

// HuntEnding returns how a hunt with this setup has ended.
func (s Setup) HuntEnding(game treasure.Game) Ending {
	switch outcome := game.Outcome(); {
	case outcome == treasure.Playing:
		return Ending{}
	case outcome != treasure.Won:
		return Ending{Result: HuntLost}
	case s.Mode == treasure.Classic:
		return Ending{Result: FirstWon}
	}
	view := game.View()
	return Ending{Result: FirstWon, OverPar: view.Digs - view.Par}
}

// ReplayEnding plays the game through the rules, and returns how it has ended.
func (g Game) ReplayEnding() (Ending, error) {
	if g.Kind() == TicTacToe {
		game, err := g.Match()
		return g.MatchEnding(game), err
	}
	game, err := g.Hunt()
	return g.HuntEnding(game), err
}
