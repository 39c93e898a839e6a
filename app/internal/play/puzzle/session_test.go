package puzzle_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestPuzzlesGrowHarderInEveryVariant(t *testing.T) {
	for _, v := range puzzle.Variants() {
		tab := newTab(kv.Memory{})
		tab.Open(v)
		var lengths []int
		for range 6 {
			tab.settle()
			tab.wantState(t, puzzle.Solving)
			lengths = append(lengths, tab.Shown.Win)
			tab.win(t)
			tab.Next()
		}
		if want := []int{1, 1, 2, 2, 2, 3}; !slices.Equal(lengths, want) {
			t.Errorf("%s set wins in %v, want %v", v.ID(), lengths, want)
		}
	}
}

func TestProgressSaysHowManyPuzzlesLeadToTheNextLength(t *testing.T) {
	tab := newTab(kv.Memory{})
	tab.Open(four)
	for _, want := range [][2]int{{1, 2}, {1, 1}, {2, 3}, {2, 2}, {2, 1}, {3, 4}} {
		if win, toNext := tab.Progress(four); [2]int{win, toNext} != want {
			t.Fatalf("at win in %d with %d to go, want %v", win, toNext, want)
		}
		tab.settle()
		tab.win(t)
		tab.Next()
	}
}

func TestAPositionCountsOnceWhateverMovesLedThere(t *testing.T) {
	tab := newTab(kv.Memory{})
	for _, moves := range []string{"3.4.2.0.8.5.6.7.3.4", "2.0.8.5.6.7.3.4"} {
		tab.open(t, "variant=vanishing&win=1&moves="+moves)
		tab.win(t)
	}
	if solved := tab.store.Solved(tab.Shown.Game.Variant(), 1); solved != 1 {
		t.Errorf("%d are solved", solved)
	}
}

func TestASolvedPuzzleOfTheChosenLengthDoesNotComeBack(t *testing.T) {
	vanishing, _ := tictactoe.Lookup("vanishing")
	tab, seen := newTab(kv.Memory{}), map[string]bool{}
	tab.ChooseLength(5)
	for range 16 {
		tab.Open(vanishing)
		tab.settle()
		id := tab.Shown.Start.ID()
		if seen[id] || tab.Shown.Win != 5 {
			t.Fatalf("after %d comes %s", len(seen), link.ToPuzzle(tab.Shown.Puzzle))
		}
		seen[id] = true
		tab.win(t)
		tab.Leave()
		tab.reload()
	}
}

func TestAPuzzleThatAnEarlierReleaseCountedDoesNotComeBack(t *testing.T) {
	before, tab := newTab(kv.Memory{}), newTab(kv.Memory{})
	before.Open(four)
	before.settle()
	solved := link.ToPuzzle(before.Shown.Puzzle)
	tab.store.Puzzles.Add(store.PuzzleLog{Solved: map[string]game.IDSet{"four/1": {game.DerivedID(solved)}}})
	tab.Open(four)
	tab.settle()
	if tab.wantState(t, puzzle.Solving); link.ToPuzzle(tab.Shown.Puzzle) == solved {
		t.Errorf("%s has come back", solved)
	}
}

func TestAWrongMoveIsRefutedAndAReloadKeepsTheRightOnes(t *testing.T) {
	tab := newTab(kv.Memory{})
	tab.open(t, winInTwo)
	tab.try(wrong)
	if tab.wantState(t, puzzle.Refuted); len(tab.Shown.Line) < 2 || tab.Shown.Line[0] != wrong {
		t.Fatalf("the refutation is %v", tab.Shown.Line)
	}
	tab.Retry()
	tab.try(right)
	if tab.reload(); link.ToPuzzle(tab.Shown.Puzzle) != winInTwo || tab.Shown.Left() != 1 {
		t.Fatalf("after a reload: %+v", tab.Shown)
	}
	tab.win(t)
	tab.reload()
	tab.wantState(t, puzzle.Solved)
	tab.Leave()
	if tab.reload(); tab.Shown != nil || tab.store.Solved(four, 2) != 1 || len(tab.storage) != 1 {
		t.Errorf("after leaving, %+v is on show, and storage has %v", tab.Shown, tab.storage)
	}
}

func TestAPuzzleWhoseSolutionWasShownIsNotCounted(t *testing.T) {
	tab := newTab(kv.Memory{})
	tab.open(t, winInTwo)
	tab.Reveal()
	tab.settle()
	if tab.wantState(t, puzzle.Revealed); len(tab.Shown.Line) != 3 {
		t.Fatalf("the solution is %v", tab.Shown.Line)
	}
	tab.reload()
	if tab.win(t); tab.store.Solved(four, 2) != 0 || !tab.PlayedOut() {
		t.Error("it counted, or passes for solved")
	}
}

func TestALinkThatIsNoPuzzleChangesNothing(t *testing.T) {
	for fragment, want := range map[string]words.Key{
		"variant=four&moves=6.0.7.24&win=1":        "error.puzzle.noWin",
		"variant=four&moves=6.0.7.24&win=3":        "error.puzzle.quicker",
		"variant=four&moves=6.0.7.24&win=0":        "error.puzzle.win",
		"variant=four&moves=6.0.7.24&win=99":       "error.puzzle.win",
		"variant=four&moves=6.0.7.24&win=two":      "error.puzzle.win",
		"variant=four&moves=6.0.7.24.8.5.9&win=1":  "error.puzzle.over",
		"variant=four&moves=6.x&win=1":             "error.move.notNumber",
		"variant=classic&moves=0.3.1.4&win=1&vs=x": "error.puzzle.variant",
	} {
		for _, earlier := range []string{"", winInTwo} {
			tab := newTab(kv.Memory{})
			if earlier != "" {
				tab.open(t, earlier)
			}
			shown, stored := tab.Shown, maps.Clone(tab.storage)
			err := tab.OpenLink(fragment)
			tab.settle()
			got, _ := errors.AsType[words.Error](errors.Join(err, tab.LinkError))
			if got.Key != want || tab.Shown != shown || !maps.Equal(stored, tab.storage) {
				t.Errorf("%s over %q: error %q, want %q; shows %+v; stores %v", fragment, earlier, got.Key, want, tab.Shown, tab.storage)
			}
		}
	}
}

// questions are the presses that ask the engine, for a tab that shows winInTwo.
var questions = map[string]func(*tab){
	"move":     func(t *tab) { t.Press(right) },
	"solution": func(t *tab) { t.Reveal() },
	"next":     func(t *tab) { t.Next() },
}

func TestAFailingOrLyingEngineIsReported(t *testing.T) {
	lie := func(win int, line ...tictactoe.Square) func(*protocol.Reply) error {
		return func(r *protocol.Reply) error {
			r.Solution, r.Puzzle = &protocol.Solution{Win: win, Line: line}, &protocol.Puzzle{Win: win, Moves: line}
			return nil
		}
	}
	for fault, garble := range map[string]func(*protocol.Reply) error{
		"stopped":       func(*protocol.Reply) error { return errors.New("stopped") },
		"empty":         func(r *protocol.Reply) error { *r = protocol.Reply{}; return nil },
		"off the board": lie(1, 99),
		"no line":       lie(2),
		"no win":        lie(2, 15, 16),
		"negative":      lie(-1),
	} {
		for name, ask := range questions {
			tab := newTab(kv.Memory{})
			tab.open(t, winInTwo)
			stored := maps.Clone(tab.storage)
			tab.garble = garble
			ask(tab)
			if tab.settle(); tab.Failure == nil || tab.Shown.Line != nil || !maps.Equal(stored, tab.storage) {
				t.Fatalf("%s, %s: failure %v, on show %+v", fault, name, tab.Failure, tab.Shown)
			}
			tab.garble = nil
			tab.Retry()
			tab.settle()
			tab.win(t)
		}
	}
}

func TestALateReplyNeverLands(t *testing.T) {
	for name, ask := range questions {
		for way, moveOn := range map[string]func(*tab){
			"leave": func(t *tab) { t.Leave() },
			"retry": func(t *tab) { t.Retry() },
			"next":  func(t *tab) { t.Next() },
			"link":  func(t *tab) { _ = t.OpenLink(winInTwo) },
		} {
			tab := newTab(kv.Memory{})
			tab.open(t, winInTwo)
			ask(tab)
			late := tab.due
			moveOn(tab)
			shown, step, stored := tab.Shown, 0, maps.Clone(tab.storage)
			if shown != nil {
				step = shown.Step
			}
			tab.due = late
			if tab.settle(); tab.Shown != shown || shown != nil && shown.Step != step || !maps.Equal(stored, tab.storage) {
				t.Errorf("the reply to %s landed after %s", name, way)
			}
		}
	}
}

func TestAPuzzleCountsOnceAcrossTabsAndBackups(t *testing.T) {
	const another = "variant=four&moves=6.0.7.23&win=2"
	shared := kv.Memory{}
	first, second, elsewhere := newTab(shared), newTab(shared), newTab(kv.Memory{})
	for tab, links := range map[*tab][]string{first: {winInTwo, winInTwo}, second: {another, winInTwo}, elsewhere: {another, "variant=four&moves=6.0.7.22&win=2"}} {
		tab.playOut(t, "friend", missedByX...)
		for _, fragment := range links {
			tab.open(t, fragment)
			tab.win(t)
		}
	}
	var logs []string
	for _, order := range [][]*tab{{first, elsewhere, first}, {elsewhere, elsewhere, second}} {
		fresh := newTab(kv.Memory{})
		for _, from := range order {
			file := backup.Write(from.store)
			read, err := backup.Read(file)
			if err != nil || read.Restore(fresh.store, true) != nil || bytes.Contains(file, []byte("tictactoe:puzzle")) {
				t.Fatalf("%v, from %s", err, file)
			}
		}
		if solved := fresh.store.Solved(four, 2); solved != 3 {
			t.Errorf("%d solved, want 3", solved)
		}
		logs = append(logs, fresh.storage["ninesquares:/:puzzles"])
	}
	if logs[0] != logs[1] {
		t.Errorf("the order matters: %q", logs)
	}
}

func TestADamagedPuzzleIsSetAside(t *testing.T) {
	for _, data := range []string{
		`{}`, `[]`, `{"link":"win=1"}`,
		`{"link":"` + winInTwo + `","played":"8"}`,
		`{"link":"` + winInTwo + `","played":"6.1"}`,
		`{"link":"` + winInTwo + `","played":"20.1.21.15"}`,
	} {
		tab := newTab(kv.Memory{"ninesquares:/:tictactoe:puzzle": `{"version":2,"data":` + data + `}`})
		if tab.Shown != nil || len(tab.store.Troubles()) != 1 {
			t.Errorf("%s: shows %+v, and reports %q", data, tab.Shown, tab.store.Troubles())
		}
	}
}
