package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/board"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A selfPlayer plays both sides of games, and notes what can be learnt from them.
type selfPlayer struct {
	player      inarow.Player
	nodes       int
	board       board.Board
	accumulator model.Accumulator
}

func newSelfPlayer(m *model.Model, nodes int) *selfPlayer {
	return &selfPlayer{player: inarow.Player{Model: m}, nodes: nodes}
}

// A turn is what the search thought of a position.
type turn struct {
	chance float64
	// strayed is set if a worse move was played on purpose, so what followed says nothing of the position.
	strayed bool
	// lesson is nil if no search would evaluate the position.
	lesson *lesson
}

func (t turn) proven() bool { return t.chance == 0 || t.chance == 1 }

// play goes on from a random opening until the result is plain.
func (p *selfPlayer) play(v *tictactoe.Variant, random *rand.Rand) (lessons []lesson) {
	const strayOneIn = 7
	var turns []turn
	// Hardly any game is won once half of the board is full.
	for game := opening(v, random); game.Ply() < v.Squares()/2 && !looksDrawn(turns); {
		choice := p.player.Choose(move.Query{Game: game, Level: move.Expert, Seed: random.Uint64(), Nodes: p.nodes})
		next, played := turn{chance: choice.Chance, lesson: p.observe(game.Position, choice)}, choice.Square
		if next.lesson != nil && next.lesson.stance != model.Threatened && !next.proven() && random.IntN(strayOneIn) == 0 {
			played = p.secondRateMove(next.lesson.stance, random)
			next.strayed = played != choice.Square
		}
		if turns = append(turns, next); next.proven() {
			break
		}
		game, _ = game.Play(played) // The move is a legal one.
	}
	result, soon := results(turns, 0.9), results(turns, 0.7)
	for i, t := range turns {
		if t.lesson != nil {
			t.lesson.result, t.lesson.soon = result[i], soon[i]
			lessons = append(lessons, *t.lesson)
		}
	}
	return lessons
}

// opening scatters up to eight marks around any square but those nearest the edge.
func opening(v *tictactoe.Variant, random *rand.Rand) tictactoe.Game {
	game, width := tictactoe.New(v), 5+2*random.IntN(3)
	top, left := random.IntN(v.Size()-width+1), random.IntN(v.Size()-width+1)
	for _, i := range random.Perm(width * width)[:random.IntN(9)] {
		game, _ = game.Play(tictactoe.Square((top+i/width)*v.Size() + left + i%width)) // Too few to end the game.
	}
	return game
}

// looksDrawn reports whether a game has been level for so long that little is left to learn from it.
func looksDrawn(turns []turn) bool {
	const earliest, last, level = 24, 8, 0.04
	return len(turns) >= earliest && !slices.ContainsFunc(turns[len(turns)-last:], func(t turn) bool { return math.Abs(t.chance-0.5) > level })
}

// secondRateMove picks from the moves after the likeliest, since a search judges many positions that good play never reaches.
func (p *selfPlayer) secondRateMove(stance model.Stance, random *rand.Rand) tictactoe.Square {
	var list [256]int32
	moves := list[:p.player.Model.Priors(&list, &p.accumulator, &p.board, p.board.Empty(), stance)]
	slices.Sort(moves)
	return tictactoe.Square(moves[max(len(moves)-2-random.IntN(1+random.IntN(16)), 0)] & 0xff)
}

// results returns what came of each turn for its mover: the result of the game,
// blended with the estimates on the way to it as in TD(λ), which takes out much of the luck.
func results(turns []turn, lambda float64) []float32 {
	all, result := make([]float32, len(turns)), 0.5
	for i, t := range slices.Backward(turns) {
		if t.strayed || t.proven() {
			result = t.chance
		}
		result += (1 - lambda) * (t.chance - result)
		all[i], result = float32(result), 1-result
	}
	return all
}
