//go:build arena && unix

package inarow

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	release   = "0e847ad"
	thinkTime = 100 * time.Millisecond
)

// An opponent returns its move, after as much of the processor's time as it was given.
type opponent func(game tictactoe.Game, seed uint64) tictactoe.Square

// The target is 50%. At that strength, 200 games fall short of 42% less than once in 1,000.
func TestArenaExpertAgainstTheRelease(t *testing.T) {
	if score := timedMatch(t, released(t, "expert", thinkTime), 200); score.Share() < 0.42 {
		t.Error("want at least 42%")
	}
}

// A record against a level means something only while that level keeps its strength. The margin is over three standard errors.
func TestArenaLowerLevelsAgainstTheRelease(t *testing.T) {
	for name, level := range map[string]move.Level{"easy": move.Easy, "medium": move.Medium, "hard": move.Hard} {
		other := released(t, name, 0)
		before := arena.Player{Choose: func(q move.Query) move.Choice { return move.Choice{Square: other(q.Game, q.Seed)} }}
		for _, v := range variants(t)[:2] {
			score := arena.Play(computer(level), before, fairOpening(v), 1000)
			if t.Log(v.ID(), name, score); math.Abs(score.Share()-0.5) > 0.055 {
				t.Error("want 50%, give or take 5.5")
			}
		}
	}
}

// timedMatch has Expert take each side of games/2 balanced openings.
func timedMatch(t *testing.T, other opponent, games uint64) (score arena.Score) {
	var expert Player
	opening := balancedOpening(variant(t, "five"))
	for i := range games {
		switch timedGame(&expert, other, opening(rand.New(rand.NewPCG(i/2, 0))), tictactoe.X+tictactoe.Mark(i%2), i) {
		case 1:
			score.Wins++
		case 0:
			score.Losses++
		default:
			score.Draws++
		}
		if i%10 == 9 {
			t.Log(score)
		}
	}
	return score
}

// timedGame returns Expert's points. To save time, it blocks fours for both players, and
// stops once the mover can make a line, or neither side has room for one.
func timedGame(expert *Player, other opponent, game tictactoe.Game, side tictactoe.Mark, seed uint64) float64 {
	now := cpuClock(time.Now)
	for gridOf(game).hasRoom() {
		g, mover := gridOf(game), game.Turn()
		switch blocks := g.wins(mover.Other()); {
		case len(g.wins(mover)) > 0 && mover == side:
			return 1
		case len(g.wins(mover)) > 0:
			return 0
		case len(blocks) > 0:
			game = after(game, tictactoe.Square(blocks[0]))
		case mover != side:
			game = after(game, other(game, seed))
		default:
			started := now()
			choice := expert.Choose(move.Query{Game: game, Level: move.Expert, Seed: seed, Think: thinkTime,
				Elapsed: func() time.Duration { return now().Sub(started) }})
			game = after(game, choice.Square)
		}
	}
	return 0.5
}

// hasRoom reports whether either side could still make a line.
func (g *grid) hasRoom() bool {
	return slices.ContainsFunc(g.lines(), func(squares []int) bool {
		var held [3]int
		for _, at := range squares {
			held[g.marks[at]]++
		}
		return held[tictactoe.X] == 0 || held[tictactoe.O] == 0
	})
}

// released starts the release's think command, and asks it for a level's moves. With no limit, that has its own budget.
func released(t *testing.T, level string, limit time.Duration) opponent {
	think := exec.CommandContext(t.Context(), buildRelease(t))
	in, err := think.StdinPipe()
	must(t, err)
	out, err := think.StdoutPipe()
	must(t, err)
	must(t, think.Start())
	t.Cleanup(func() { _ = think.Wait() }) // The end of the test kills it.
	requests, replies := json.NewEncoder(in), json.NewDecoder(out)
	return func(game tictactoe.Game, seed uint64) tictactoe.Square {
		must(t, requests.Encode(map[string]any{
			"variant": game.Variant().ID(), "moves": game.Moves(), "level": level, "seed": seed, "millis": limit.Milliseconds(),
		}))
		var reply struct {
			Move  tictactoe.Square
			Error string
		}
		if must(t, replies.Decode(&reply)); reply.Error != "" {
			t.Fatal(reply.Error)
		}
		return reply.Move
	}
}

// buildRelease builds think from the repository's history, with cpuClock for its clock and no other change.
func buildRelease(t *testing.T) string {
	root := t.TempDir()
	run := func(dir string, command ...string) {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, out)
		}
	}
	rewrite := func(from, to, before, after string) {
		text, err := os.ReadFile(from)
		if must(t, err); !strings.Contains(string(text), before) {
			t.Fatalf("%s lacks %q", from, before)
		}
		must(t, os.WriteFile(to, []byte(strings.Replace(string(text), before, after, 1)), 0o644))
	}
	run("../../../..", "git", "archive", "-o", filepath.Join(root, "release.tar"), release, "go.mod", "go.sum", "engine")
	run(root, "tar", "-xf", "release.tar")
	dir := filepath.Join(root, "engine", "cmd", "think")
	rewrite(filepath.Join(dir, "main.go"), filepath.Join(dir, "main.go"), "NewEngine(time.Now)", "NewEngine(cpuClock(time.Now))")
	rewrite("cpuclock_test.go", filepath.Join(dir, "cpuclock.go"), "package inarow", "package main")
	run(dir, "go", "build", "-tags", "arena", "-o", "think")
	return filepath.Join(dir, "think")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// balancedOpening scatters four or five marks within three squares of the centre, until a short search gives each side between 45% and 55%.
func balancedOpening(v *tictactoe.Variant) arena.Opening {
	var p Player
	return func(random *rand.Rand) tictactoe.Game {
		for {
			game := arena.Scatter(v, 4+random.IntN(2), 3, random)
			if math.Abs(ask(&p, game, 500).Chance-0.5) < 0.15 && math.Abs(ask(&p, game, 20_000).Chance-0.5) <= 0.05 {
				return game
			}
		}
	}
}
