package five

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func setOf(all []tictactoe.Square) (set squareSet) {
	for _, at := range all {
		set = set.or(only(square(at)))
	}
	return set
}

func TestShapesOfALine(t *testing.T) {
	// Each is the shape that X would make on the star.
	for line, want := range map[string]shape{
		"O.*..O":    noShape,
		"*......":   crampedOne,
		"..*....":   narrowOne,
		"....*....": openOne,
		"OX*...O":   crampedTwo,
		"..*...X..": closedTwo,
		"..*..X..":  wideTwo,
		"..*.X..":   splitTwo,
		"...*X...":  openTwo,
		"O.X*X.O":   crampedThree,
		"OXX*....":  closedThree,
		"OX..*XO":   crampedThree,
		"O.XX*..O":  splitThree,
		"..XX*..":   openThree,
		"OXXX*.":    four,
		"X.XX*X.":   fork,
		"X.X*X.X":   fork,
		"XXX.*.XXX": fork,
		".XX*X.":    fork,
		"OXXX*XXO":  win,
	} {
		var own, empty uint16
		for place, c := range line {
			switch c {
			case 'X':
				own |= 1 << place
			case '.', '*':
				empty |= 1 << place
			}
		}
		if r := read(own, empty); r.shape(uint8(strings.IndexByte(line, '*'))) != want {
			t.Errorf("%s reads as %011x, want %x on the star", line, r.shapes, want)
		}
	}
}

func TestThreatsAgreeWithTheRules(t *testing.T) {
	var b board
	random, forked := rand.New(rand.NewPCG(1, 0)), 0
	for range samples(60, 10) {
		game := calmGame(variant(t), 10+random.IntN(70), random)
		b.load(game.Moves(), random)
		var wantFours, wantForks []tictactoe.Square
		for _, at := range game.Legal() {
			threats := threatsAfter(game.Position, at)
			if b.completions(b.turn, square(at)) != setOf(threats) {
				t.Fatalf("after %v, %d threatens %v by the rules", game.Moves(), at, threats)
			}
			if len(threats) > 0 {
				wantFours = append(wantFours, at)
			}
			if len(threats) > 1 {
				wantForks, forked = append(wantForks, at), forked+1
			}
		}
		if fours, forks := b.threats(b.turn); fours != setOf(wantFours) || forks != setOf(wantForks) {
			t.Fatalf("after %v, the fours are %v and the forks %v by the rules", game.Moves(), wantFours, wantForks)
		}
	}
	if forked == 0 {
		t.Error("no fork arose")
	}
}

func TestAMoveThatIsNoCandidateLosesToAFork(t *testing.T) {
	var b board
	random := rand.New(rand.NewPCG(2, 0))
	for narrowed := 0; narrowed < samples(20, 4); {
		game := calmGame(variant(t), 20+random.IntN(50), random)
		b.load(game.Moves(), random)
		left := b.empty.xor(b.candidates())
		if left.any() {
			narrowed++
		}
		for ; left.any(); left = left.rest() {
			after := game.After(tictactoe.Square(left.first()))
			b.play(left.first())
			_, forks := b.threats(b.turn)
			if b.undo(); !forks.any() || len(threatsAfter(after, tictactoe.Square(forks.first()))) < 2 || len(threatsAfter(game.Position, tictactoe.Square(left.first()))) > 0 {
				t.Fatalf("after %v, %d may hold", game.Moves(), left.first())
			}
		}
	}
}

func TestChartsAgreeWithAFreshOneThroughMovesAndUndos(t *testing.T) {
	s, random := &search{evaluator: newEvaluator(&fitted)}, rand.New(rand.NewPCG(3, 0))
	var fresh board
	for range samples(10, 2) {
		s.load(nil, random)
		s.begin(move.Query{Nodes: budget})
		var moves []tictactoe.Square
		for order := random.Perm(squares); s.ply < squares; {
			if s.ply > 0 && random.IntN(3) == 0 {
				s.undo()
				moves = moves[:s.ply]
			} else {
				other := s.ply + random.IntN(squares-s.ply)
				order[s.ply], order[other] = order[other], order[s.ply]
				moves = append(moves, tictactoe.Square(order[s.ply]))
				s.visit(square(order[s.ply]))
			}
			if random.IntN(2) == 0 {
				continue // The search asks for only some charts.
			}
			var want chart
			fresh.load(moves, random)
			if s.evaluator.draw(&want, &fresh); *s.chart() != want || s.fourLines != fresh.fourLines || s.empty != fresh.empty {
				t.Fatalf("the board or its chart is wrong after %v", moves)
			}
		}
	}
}

// plainEvaluate is the model's arithmetic, with a word for every number.
func plainEvaluate(m *model, c *chart, mover side, o outlook) int {
	var hidden [units]int
	for i, weights := range m.in {
		total := int(m.origin[i%features])
		for _, cells := range c.cells {
			cells[mover^side(i/features)].star.eachTerm(func(term int) { total += int(m.features[term][i%features]) })
		}
		for unit, weight := range weights {
			hidden[unit] += max(total, 0) * int(weight)
		}
	}
	score := int(m.tempo[o]) * featureUnit
	for unit, sum := range hidden {
		score += max(sum/weightUnit+int(m.bias[unit]), 0) * int(m.out[o][unit])
	}
	return max(-surest, min(score*scoreUnit/featureUnit/weightUnit, surest))
}

// Totals share a word, so new weights must not carry one out of its bits.
func TestPackedArithmeticEqualsPlain(t *testing.T) {
	var b board
	var c chart
	ev, random := newEvaluator(&fitted), rand.New(rand.NewPCG(4, 0))
	for range samples(10, 2) {
		moves := calmGame(variant(t), 100, random).Moves()
		for ply := 0; ply < len(moves); ply += 5 {
			b.load(moves[:ply], random)
			ev.draw(&c, &b)
			for o := range outlooks {
				if got, want := int(ev.evaluate(&c, b.turn, o).score), plainEvaluate(&fitted, &c, b.turn, o); max(got-want, want-got) > 2 {
					t.Fatalf("after %v, the estimate in outlook %d is %d, want %d", moves[:b.ply], o, got, want)
				}
			}
		}
	}
}
