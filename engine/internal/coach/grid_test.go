package coach

import (
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// A grid is a large board as text, row by row, so that the coach's claims are
// checked by matching patterns: code that shares nothing with it or with the rules.
type grid struct {
	text        string
	size        int
	last        int
	mover, next string
}

func gridOf(size int, moves []tictactoe.Square) grid {
	g := grid{text: strings.Repeat(".", size*size), size: size, mover: "x", next: "o"}
	for _, square := range moves {
		g = g.play(square)
	}
	return g
}

func (g grid) play(square tictactoe.Square) grid {
	g.text, g.last = g.text[:square]+g.mover+g.text[square+1:], int(square)
	return g.pass()
}

func (g grid) pass() grid {
	g.mover, g.next = g.next, g.mover
	return g
}

// In a pattern, m is a mark of the mover's, and a dot is an empty square.
var (
	openFours  = []string{".mmmm.", "m.mmm.m", "mm.mm.mm", "mmm.m.mmm"}
	fours      = []string{".mmmm", "m.mmm", "mm.mm", "mmm.m", "mmmm."}
	openThrees = func() (patterns []string) {
		for _, four := range openFours {
			for i := range four {
				if four[i] == 'm' {
					patterns = append(patterns, four[:i]+"."+four[i+1:])
				}
			}
		}
		return patterns
	}()
)

// directions counts those in which playing square would make it one of the marks of a pattern.
func (g grid) directions(square tictactoe.Square, patterns ...[]string) (n int) {
	text := strings.ReplaceAll(g.play(square).text, g.mover, "m")
	for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		if slices.ContainsFunc(slices.Concat(patterns...), func(pattern string) bool {
			for own := range pattern {
				var read []byte
				for i := range pattern {
					if x, y := int(square)%g.size+(i-own)*d[0], int(square)/g.size+(i-own)*d[1]; x >= 0 && x < g.size && y >= 0 && y < g.size {
						read = append(read, text[y*g.size+x])
					}
				}
				if string(read) == pattern {
					return true
				}
			}
			return false
		}) {
			n++
		}
	}
	return n
}

func (g grid) farFromEveryMark(square tictactoe.Square) bool {
	x, y := int(square)%g.size, int(square)/g.size
	for row := max(0, y-3); row <= min(g.size-1, y+3); row++ {
		if strings.ContainsAny(g.text[row*g.size:][max(0, x-3):min(g.size, x+4)], "xo") {
			return false
		}
	}
	return true
}

// threesOf returns the eight lines of a 3×3 grid.
func threesOf(s string) []string {
	pick := func(a, b, c int) string { return string([]byte{s[a], s[b], s[c]}) }
	return []string{s[:3], s[3:6], s[6:], pick(0, 3, 6), pick(1, 4, 7), pick(2, 5, 8), pick(0, 4, 8), pick(2, 4, 6)}
}

// pairs counts the lines of a 3×3 grid with two of a side's marks and a gap.
func pairs(s, side string) int {
	return len(slices.DeleteFunc(threesOf(s), func(line string) bool { return strings.Count(line, side) != 2 || !strings.Contains(line, ".") }))
}

// small returns the small board around a square.
func (g grid) small(square tictactoe.Square) string {
	corner := square/27*27 + square%9/3*3
	return g.text[corner:][:3] + g.text[corner+9:][:3] + g.text[corner+18:][:3]
}

// large returns who has each small board, with a dash for a full one.
func (g grid) large() (owners string) {
	for _, corner := range []tictactoe.Square{0, 3, 6, 27, 30, 33, 54, 57, 60} {
		switch small := g.small(corner); {
		case slices.Contains(threesOf(small), "xxx"):
			owners += "x"
		case slices.Contains(threesOf(small), "ooo"):
			owners += "o"
		case strings.Contains(small, "."):
			owners += "."
		default:
			owners += "-"
		}
	}
	return owners
}

func (g grid) takesBoard(square tictactoe.Square) bool {
	return strings.Count(g.play(square).large(), g.mover) > strings.Count(g.large(), g.mover)
}

func (g grid) threatensBoard(square tictactoe.Square) bool {
	return pairs(g.small(square), g.mover) == 0 && pairs(g.play(square).small(square), g.mover) > 0
}

func (g grid) freeMove() bool {
	return g.large()[g.last/9%3*3+g.last%3] != '.' && strings.Count(g.large(), ".") > 1
}

// bears reports whether a reason of the large boards is true of a move, and whether it is such a reason.
func (g grid) bears(reason analysis.Reason, square tictactoe.Square) (holds, known bool) {
	switch reason {
	case analysis.DoubleThreat:
		return g.directions(square, fours, openThrees) > 1, true
	case analysis.StopsDouble:
		return g.pass().bears(analysis.DoubleThreat, square)
	case analysis.Threatens:
		return g.directions(square, fours) > 0, true
	case analysis.MakesThree:
		return g.directions(square, openThrees) > 0, true
	case analysis.StopsThree:
		return g.pass().bears(analysis.MakesThree, square)
	case analysis.TakesBoard:
		return g.takesBoard(square), true
	case analysis.SavesBoard:
		return g.pass().bears(analysis.TakesBoard, square)
	case analysis.ThreatensBoard:
		return g.threatensBoard(square), true
	}
	return false, false
}

// has reports whether a move that gets the given answer has a fault.
func (g grid) has(fault analysis.Fault, square, answer tictactoe.Square) bool {
	after := g.play(square)
	switch fault {
	case analysis.LeavesThree:
		return after.directions(answer, openFours) > 0
	case analysis.AllowsDouble:
		return after.directions(answer, fours, openThrees) > 1
	case analysis.Strays:
		return g.farFromEveryMark(square)
	case analysis.AllowsThree:
		return after.directions(answer, openThrees) > 0
	case analysis.GivesFreeMove:
		return after.freeMove()
	case analysis.GivesLineBoard:
		owners, board := []byte(after.play(answer).large()), answer/27*3+answer%9/3
		with := pairs(string(owners), after.mover)
		owners[board] = '-'
		return after.takesBoard(answer) && with > pairs(string(owners), after.mover)
	case analysis.GivesBoard:
		return after.takesBoard(answer)
	case analysis.AllowsBlock:
		return after.pass().takesBoard(answer)
	case analysis.AllowsThreat:
		return after.threatensBoard(answer)
	}
	return false
}
