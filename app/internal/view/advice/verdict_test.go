package advice

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/thinker"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func positionAfter(t *testing.T, variant string, moves ...tictactoe.Square) tictactoe.Position {
	t.Helper()
	v, err := tictactoe.Lookup(variant)
	if err != nil {
		t.Fatal(err)
	}
	game, err := tictactoe.Replay(v, moves)
	if err != nil {
		t.Fatal(err)
	}
	return game.Position
}

// The keys of these are built from the protocol's codes, so no other test sees one go missing.
func TestEveryReasonFaultAndGradeHasWords(t *testing.T) {
	source, err := os.ReadFile("../../../../engine/analysis/analysis.go")
	if err != nil {
		t.Fatal(err)
	}
	unworded, kinds := regexp.MustCompile(`\w\.\w|[{}]`), map[string]bool{}
	for _, code := range regexp.MustCompile(`(\w+) += "([\w-]+)"`).FindAllStringSubmatch(string(source), -1) {
		v := analysis.Verdict{Grade: analysis.Slip, Best: analysis.Advice{Reason: analysis.Wins}, Answer: new(tictactoe.Square(120))}
		switch kinds[code[1]] = true; {
		case code[1] == "Reason":
			v.Best.Reason = analysis.Reason(code[2])
		case code[1] == "Fault":
			v.Fault = analysis.Fault(code[2])
		case analysis.Grade(code[2]) != analysis.Good:
			v.Grade = analysis.Grade(code[2])
		}
		p := positionAfter(t, "five")
		if said := Criticism(&v, p) + " " + Hint(&v.Best, p); unworded.MatchString(said) {
			t.Errorf("%s: %s", code[2], said)
		}
	}
	if len(kinds) != 3 {
		t.Errorf("found only %v", kinds)
	}
}

func TestTheCoachSaysWhatMatters(t *testing.T) {
	engine := thinker.New(time.Now)
	for _, c := range []struct {
		variant string
		moves   []tictactoe.Square
		ask     protocol.Question
		want    string
	}{
		{"misere", []tictactoe.Square{0, 3, 2, 5, 4, 7}, protocol.AskHint, "Every square loses, because"},
		{"classic", []tictactoe.Square{0, 1, 4, 8, 6}, protocol.AskHint, "it blocks X, who could win there. But X has two threats"},
		{"five", []tictactoe.Square{60, 0}, protocol.AskVerdict, "mistake by O. It is too far from the other marks"},
		{"five", []tictactoe.Square{60, 49, 61, 50, 62, 0}, protocol.AskVerdict, "It leaves X an open three"},
	} {
		reply := engine.Answer(protocol.Request{Variant: c.variant, Moves: c.moves, Ask: c.ask, At: len(c.moves)})
		var said string
		if c.ask == protocol.AskHint {
			said = Hint(reply.Hint, positionAfter(t, c.variant, c.moves...))
		} else {
			said = Criticism(reply.Verdict, positionAfter(t, c.variant, c.moves[:len(c.moves)-1]...))
		}
		if !strings.Contains(said, c.want) {
			t.Errorf("%s %v: %q, want %q", c.variant, c.moves, said, c.want)
		}
	}
}
