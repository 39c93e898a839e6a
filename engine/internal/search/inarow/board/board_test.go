package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// eachPosition plays and undoes random moves on boards of every size, line and rule, and visits those with no line made.
func eachPosition(t *testing.T, visit func(*Board, tictactoe.Game)) {
	t.Helper()
	sizes, random := []int{4, 15, 7, 5, 6, 8, 9, 10, 11, 12, 13, 14}, rand.New(rand.NewPCG(1, 0))
	if testing.Short() {
		sizes = sizes[:3]
	}
	for _, size := range sizes {
		for line := 3; line <= min(size, tictactoe.MaxLine); line++ {
			for _, exact := range []bool{false, true} {
				v, err := tictactoe.Unlisted(size, line, exact)
				if err != nil {
					t.Fatal(err)
				}
				game := tictactoe.New(v)
				b := Of(game.Position)
				for _, at := range random.Perm(v.Squares()) {
					next, _ := game.Play(tictactoe.Square(at))
					if b.Play(Square(at)); next.Over() || random.IntN(5) == 0 {
						b.Undo()
						continue
					}
					if game = next; random.IntN(size) < 2 {
						visit(b, game)
					}
				}
			}
		}
	}
}

// withTurn returns the position with a side to move. Playing on the other's last mark again changes nothing else.
func withTurn(p tictactoe.Position, s Side) tictactoe.Position {
	if p.Turn() != tictactoe.X+tictactoe.Mark(s) {
		for at := range tictactoe.Square(p.Variant().Squares()) {
			if p.At(at) == p.Turn() {
				return p.After(at)
			}
		}
	}
	return p
}

// winsByTheRules lists the mover's wins in one.
func winsByTheRules(p tictactoe.Position) (set Set) {
	for at := range tictactoe.Square(p.Variant().Squares()) {
		if p.At(at) == tictactoe.Empty && p.After(at).Outcome().Winner() == p.Turn() {
			set.Add(Square(at))
		}
	}
	return set
}

func squares(set Set) (list []Square) {
	for at := set.Pop(); at != None; at = set.Pop() {
		list = append(list, at)
	}
	return list
}

func TestMovesAndUndosLeaveWhatALoadWould(t *testing.T) {
	eachPosition(t, func(b *Board, game tictactoe.Game) {
		if loaded := Of(game.Position); b.state != loaded.state || b.Earlier(0) != loaded.Earlier(0) || b.Earlier(1) != loaded.Earlier(1) {
			t.Fatalf("%+v: the board is wrong after %v", b.rules, game.Moves())
		}
	})
}

func TestThreatsAgreeWithTheRules(t *testing.T) {
	forksSeen := 0
	eachPosition(t, func(b *Board, game tictactoe.Game) {
		me := b.Turn()
		if wins := b.Wins(me); wins != winsByTheRules(game.Position) {
			t.Fatalf("%+v after %v: the wins are %v", b.rules, game.Moves(), squares(wins))
		} else if wins.Any() || game.Ply() < 2 || len(game.Legal()) < 2 {
			return
		}
		var fours, forks Set
		for _, at := range game.Legal() {
			want := squares(winsByTheRules(withTurn(game.After(at), me)))
			first, second := b.Completions(me, Square(at))
			got := slices.DeleteFunc([]Square{first, second}, func(s Square) bool { return s == None })
			if len(got) != min(len(want), 2) || slices.ContainsFunc(got, func(s Square) bool { return !slices.Contains(want, s) }) {
				t.Fatalf("%+v after %v: %d threatens %v, not %v", b.rules, game.Moves(), at, want, got)
			}
			if len(want) > 0 {
				fours.Add(Square(at))
			}
			if len(want) > 1 {
				forks.Add(Square(at))
				forksSeen++
			}
		}
		if b.Fours(me) != fours || b.Forks(me) != forks || b.CanFork(me) != forks.Any() {
			t.Fatalf("%+v after %v: want the fours %v and the forks %v", b.rules, game.Moves(), squares(fours), squares(forks))
		}
	})
	if forksSeen == 0 {
		t.Error("no position had a fork")
	}
}

func TestOnlyCandidatesStopAFork(t *testing.T) {
	eachPosition(t, func(b *Board, game tictactoe.Game) {
		if wins := b.Wins(0).Or(b.Wins(1)); wins.Any() {
			return
		}
		for _, at := range squares(b.Empty().Without(b.Candidates())) {
			b.Play(at)
			if wins := b.Wins(b.Turn() ^ 1); wins.Any() || !b.CanFork(b.Turn()) {
				t.Fatalf("%+v after %v: %d is left out, but does not lose to a fork", b.rules, game.Moves(), at)
			}
			b.Undo()
		}
	})
}

func TestAStretchIsGradedByItsRule(t *testing.T) {
	for _, c := range []struct {
		picture          string // * is the square that is graded
		freestyle, exact Shape
	}{
		{"XX*XX", Win, Win},
		{"XXX*XX", Win, NoShape},
		{".XXX*.", Fork, Fork},
		{"X.XXX*.", Fork, Four},
		{"X.X*X.X", Fork, Fork},
		{"..XX*..", OpenThree, OpenThree},
		{".X.X*.", SplitThree, SplitThree},
		{"X..*X..X", ClosedThree, CrampedThree},
		{"XX*.", NoShape, NoShape},
	} {
		var own uint
		for place, mark := range c.picture {
			if mark != '.' {
				own |= 1 << place
			}
		}
		for exact, want := range map[bool]Shape{false: c.freestyle, true: c.exact} {
			if got := (rules{line: 5, exact: exact}).grade(own, len(c.picture), slices.Index([]rune(c.picture), '*')); got != want {
				t.Errorf("%s, exact %t: got shape %d, want %d", c.picture, exact, got, want)
			}
		}
	}
}
