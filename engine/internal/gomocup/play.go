package gomocup

import (
	"errors"
	"fmt"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const lineLength = 5

// The protocol's rules that Expert plays.
const freestyle, exactlyFive = 0, 1

var errNotStarted = errors.New("START must come first")

// play replies to some moves. An error leaves the game as it was.
func (b *brain) play(moves []tictactoe.Square) (string, error) {
	started, rule := b.now(), b.info["rule"]
	if rule != freestyle && rule != exactlyFive {
		return "", fmt.Errorf("rule %d is not played here; choose 0 or 1", rule)
	}
	variant, err := tictactoe.Unlisted(b.size, lineLength, rule == exactlyFive)
	if err != nil {
		return "", errNotStarted
	}
	game, err := tictactoe.Replay(variant, moves)
	if err != nil {
		return "", err
	}
	if game.Over() {
		return "", tictactoe.ErrOver
	}
	square := b.computer.Choose(move.Query{
		Game: game, Level: move.Expert, Seed: uint64(started.UnixNano()), Think: b.thinkingTime(),
		Elapsed: func() time.Duration { return b.now().Sub(started) },
	}).Square
	b.moves = append(game.Moves(), square)
	return fmt.Sprintf("%d,%d", int(square)%b.size, int(square)/b.size), nil
}

// thinkingTime keeps within the limits for a turn and for the match. With neither it is 0, for Expert's own budget.
func (b *brain) thinkingTime() time.Duration {
	// The margin covers the way back to the manager.
	const margin, movesLeft = 3 * time.Millisecond, 20
	millis, limited := b.info["timeout_turn"]
	left, counted := b.info["time_left"]
	if match, told := b.info["timeout_match"]; !counted && match > 0 {
		left, counted = match, true
	} else if told && match == 0 { // The match has no limit.
		counted = false
	}
	switch {
	case counted && (!limited || left/movesLeft < millis):
		millis = left / movesLeft
	case !limited:
		return 0
	}
	limit := time.Duration(min(millis, int(time.Hour.Milliseconds()))) * time.Millisecond
	return max(limit-limit/50-margin, time.Millisecond)
}

// warmUp makes the tables for either rule, so that they take no time from the first move.
func (b *brain) warmUp() {
	for _, exact := range []bool{false, true} {
		variant, _ := tictactoe.Unlisted(b.size, lineLength, exact) // START has checked the size.
		b.computer.Choose(move.Query{Game: tictactoe.New(variant), Level: move.Expert, Nodes: 1})
	}
}
