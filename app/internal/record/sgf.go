package record

import (
	"cmp"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// SGF writes a game as an .sgf file, in which X is Black.
func SGF(g tictactoe.Game) string {
	text := "(;FF[4]GM[4]SZ[15]AP[Nine Squares]RU[1]"
	if g.Over() {
		text += "RE[" + [...]string{tictactoe.Empty: "0", tictactoe.X: "B+", tictactoe.O: "W+"}[g.Outcome().Winner()] + "]"
	}
	for i, square := range g.Moves() {
		text += "\n;" + "BW"[i%2:][:1] + "[" + string(rune('a'+square%size)) + string(rune('a'+square/size)) + "]"
	}
	return text + ")\n"
}

// sgfStart returns where a game tree begins, or -1. A bracket and a semicolon open one.
func sgfStart(text string) int {
	for i, r := range text {
		if r == '(' && strings.HasPrefix(strings.TrimLeft(text[i+1:], " \t\r\n"), ";") {
			return i
		}
	}
	return -1
}

// A property is one value, and the name that it stands under.
type property struct{ name, value string }

// mainLine returns the properties of the first variation at every branch.
func mainLine(text string) (properties []property, _ error) {
	depth, onMainLine, name, named := 0, true, "", false
	for i := sgfStart(text); i < len(text); i++ {
		switch c := text[i]; {
		case c == '(':
			depth++
		case c == ';':
			name, named = "", false
		case c == ')' && depth == 1 && sgfStart(text[i:]) >= 0:
			return nil, words.Error{Key: "error.record.several"}
		case c == ')' && depth == 1:
			return properties, nil
		case c == ')':
			depth, onMainLine = depth-1, false
		case c == '[':
			start := i + 1
			for ; i < len(text) && text[i] != ']'; i++ {
				// After a character that did not decode, it is more likely the second byte of that, as in Shift JIS.
				if text[i] == '\\' && !strings.HasSuffix(text[start:i], "\ufffd") {
					i++
				}
			}
			if named = true; onMainLine && i < len(text) {
				properties = append(properties, property{name, strings.TrimSpace(text[start:i])})
			}
		case c >= 'A' && c <= 'Z' && named: // Lower case in a name means nothing, as in "SiZe".
			name, named = string(c), false
		case c >= 'A' && c <= 'Z' && len(name) < 3:
			name += string(c)
		}
	}
	return nil, words.Error{Key: "error.record.cutShort"}
}

func readSGF(text string) ([]point, error) {
	properties, err := mainLine(text)
	if err != nil {
		return nil, err
	}
	// Marks that were set up count as the first moves, each side's in turn.
	var bySide [2][]point
	var kind, dimensions string
	for _, p := range properties {
		side := strings.Index("BW", strings.TrimPrefix(p.name, "A"))
		switch value := strings.ToLower(p.value); {
		case p.name == "GM":
			kind = value
		case p.name == "SZ":
			dimensions = value
		case p.name == "AE":
			return nil, unreadable(p.name)
		case p.name != "B" && p.name != "W" && p.name != "AB" && p.name != "AW", value == "", value == "tt": // The last two are passes.
		case len(value) != 2:
			return nil, unreadable(p.name + "[" + p.value + "]")
		case len(p.name) == 1 && len(bySide[0])-len(bySide[1]) != side:
			return nil, outOfTurn(len(bySide[0]) + len(bySide[1]) + 1)
		default:
			bySide[side] = append(bySide[side], point{int(value[0]) - 'a', int(value[1]) - 'a', p.value})
		}
	}
	if kind == "1" { // Go, whose board is 19×19 unless it says otherwise.
		dimensions = cmp.Or(dimensions, "19")
	}
	if width, height, _ := strings.Cut(cmp.Or(dimensions, "15"), ":"); width != "15" || cmp.Or(height, width) != "15" {
		return nil, otherSize(width + "×" + cmp.Or(height, width))
	}
	return inTurn(bySide)
}

func inTurn(bySide [2][]point) (points []point, _ error) {
	for i := range len(bySide[0]) + len(bySide[1]) {
		if i/2 >= len(bySide[i%2]) {
			return nil, outOfTurn(i + 1)
		}
		points = append(points, bySide[i%2][i/2])
	}
	return points, nil
}
