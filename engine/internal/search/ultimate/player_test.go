package ultimate

import (
	"slices"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// hurried asks with a clock that has always run out.
func hurried(p *Player, game tictactoe.Game, level move.Level, think time.Duration) move.Choice {
	return p.Choose(move.Query{Game: game, Level: level, Think: think, Elapsed: func() time.Duration { return time.Hour }})
}

func TestFromMediumUpNoWinInOneIsMissedOrAllowed(t *testing.T) {
	var player Player
	taken, prevented := 0, 0
	for seed := range uint64(200) {
		whole := randomGame(t, seed)
		for ply := whole.Ply() - 12; ply < whole.Ply(); ply++ {
			game := whole.Rewind(ply)
			safe := slices.DeleteFunc(game.Legal(), func(s tictactoe.Square) bool { return canWin(game.After(s)) })
			level := move.Medium + move.Level(seed%3)
			choices := []move.Choice{hurried(&player, game, level, 0), hurried(&player, game, level, 1)}
			if level == move.Medium || !testing.Short() && (level == move.Hard || seed < 20) {
				choices = append(choices, arena.Player{Choose: player.Choose, Level: level}.Ask(game, seed))
			}
			for _, choice := range choices {
				switch {
				case canWin(game.Position):
					if taken++; !wins(game.Position, choice.Square) || choice.Chance != 1 || choice.Nodes != 1 {
						t.Fatalf("after %v, level %d does not win at once: %+v", game.Moves(), level, choice)
					}
				case len(safe) > 0 && len(safe) < len(game.Legal()):
					if prevented++; !slices.Contains(safe, choice.Square) {
						t.Fatalf("after %v, level %d allows a win with %d", game.Moves(), level, choice.Square)
					}
				}
			}
		}
	}
	if taken < 100 || prevented < 100 {
		t.Errorf("only %d wins to take and %d to prevent", taken, prevented)
	}
}

// solve returns the mover's score under perfect play, by the rules alone.
func solve(p tictactoe.Position) float64 {
	best := 0.0
	for _, square := range p.Legal() {
		if best = max(best, solveMove(p, square)); best == 1 {
			break
		}
	}
	return best
}

func solveMove(p tictactoe.Position, square tictactoe.Square) float64 {
	switch after := p.After(square); {
	case after.Outcome() == tictactoe.Draw:
		return 0.5
	case after.Over():
		return 1
	default:
		return 1 - solve(after)
	}
}

func TestEndgamesAreProvenAndPlayedPerfectly(t *testing.T) {
	expert, tables, seen := atLevel(move.Expert), newTables(), map[float64]int{}
	for seed := range uint64(300) {
		whole := randomGame(t, seed)
		for ply := whole.Ply() - 1; ; ply-- {
			game := whole.Rewind(ply)
			p := tables.replay(game.Moves())
			if p.next = p.open; len(tables.legal(&p)) > 8 {
				break
			}
			want, choice := solve(game.Position), expert.Ask(game, seed)
			if seen[want]++; choice.Chance != want || solveMove(game.Position, choice.Square) != want {
				t.Fatalf("after %v: %+v, want a move worth %v", game.Moves(), choice, want)
			}
		}
	}
	if min(seen[0], seen[0.5], seen[1]) < 20 {
		t.Errorf("too few endgames of some result: %v", seen)
	}
}

func TestProvenMovesWinSoonestAndLoseLatest(t *testing.T) {
	worstFirst := []node{
		{proof: provenLoss, plies: 2}, {proof: provenLoss, plies: 8},
		{mean: unit / 4}, {proof: provenDraw}, {mean: unit},
		{proof: provenWin, plies: 7}, {proof: provenWin, plies: 3},
	}
	for i := range worstFirst {
		for j := range worstFirst {
			if got := worstFirst[i].beats(&worstFirst[j]); got != (i > j) {
				t.Errorf("%+v beats %+v: %t", worstFirst[i], worstFirst[j], got)
			}
		}
	}
}

// The same figures must come out on every processor and in WebAssembly. Tuning the search changes them.
func TestAnAnswerDependsOnTheQueryAlone(t *testing.T) {
	expert, game := atLevel(move.Expert), newGame(t, 40, 30, 10, 32, 16, 31, 13)
	want := move.Choice{Square: 26, Chance: 0.5836007542925199, Nodes: 200_000}
	if got := expert.Ask(game, 7); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if testing.Short() {
		return
	}
	expert.Ask(newGame(t), 8)
	if got := expert.Ask(game, 7); got != want {
		t.Errorf("after another search: got %+v, want %+v", got, want)
	}
}

func TestSeedsVaryTheGames(t *testing.T) {
	for level := move.Easy; level < move.Expert; level++ {
		player, games := atLevel(level), map[[6]tictactoe.Square]bool{}
		for seed := range uint64(10) {
			game := newGame(t)
			for range 6 {
				game, _ = game.Play(player.Ask(game, seed).Square)
			}
			games[[6]tictactoe.Square(game.Moves())] = true
		}
		if len(games) < 5 {
			t.Errorf("level %d opens in only %d ways with ten seeds", level, len(games))
		}
	}
}

func TestTheClockIsObeyed(t *testing.T) {
	var player Player
	for _, think := range []time.Duration{0, time.Millisecond} {
		if got := hurried(&player, newGame(t), move.Expert, think); got.Nodes != batch || got.Chance <= 0 || got.Chance >= 1 {
			t.Errorf("out of time, with Think %v: %+v", think, got)
		}
	}
	var now time.Duration
	tick := func() time.Duration { now++; return now }
	if got := player.Choose(move.Query{Game: newGame(t), Level: move.Medium, Think: 100, Elapsed: tick}); got.Nodes != 100*batch {
		t.Errorf("%d playouts in 100 ticks, want %d", got.Nodes, 100*batch)
	}
}

func TestEasyTakesABoardWhenItCan(t *testing.T) {
	easy, chances := atLevel(move.Easy), 0
	for seed := range uint64(100) {
		game := randomGame(t, seed).Rewind(25)
		takes := func(square tictactoe.Square) bool {
			board, _ := tictactoe.BoardOf(square)
			return game.After(square).BoardOutcome(board).Winner() == game.Turn()
		}
		if slices.ContainsFunc(game.Legal(), takes) {
			if chances++; !takes(easy.Ask(game, seed).Square) {
				t.Errorf("after %v, it leaves a board untaken", game.Moves())
			}
		}
	}
	if chances < 10 {
		t.Errorf("only %d boards to take", chances)
	}
}

func TestTheLowerLevelsAreALadder(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many games")
	}
	easy, medium, hard := atLevel(move.Easy), atLevel(move.Medium), atLevel(move.Hard)
	t.Run("easy against random moves", func(t *testing.T) { wantScore(t, easy, atRandom(), 200, 0.75) })
	t.Run("a newcomer against easy", func(t *testing.T) { wantScore(t, newcomer(), easy, 200, 0.5) })
	t.Run("medium against easy", func(t *testing.T) { wantScore(t, medium, easy, 100, 0.75) })
	t.Run("hard against medium", func(t *testing.T) { wantScore(t, hard, medium, 40, 0.75) })
}
