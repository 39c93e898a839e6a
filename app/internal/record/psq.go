package record

import (
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A .psq file has a header such as "Piskvorky 15x15, 11:11, 0", then a line "X,Y,MILLISECONDS"
// for each move, counted from 1 at the top left, and then the players' names and other notes.
const psqHeader = "iskvorky " // Its first letter is in either case.

// psqStart returns where the size in the header begins, or -1.
func psqStart(text string) int {
	if i := strings.Index(text, psqHeader); i >= 0 && sgfStart(text[:i]) < 0 {
		return i + len(psqHeader)
	}
	return -1
}

func readPSQ(text string) (points []point, _ error) {
	text = text[psqStart(text):]
	if psqStart(text) >= 0 {
		return nil, words.Error{Key: "error.record.several"}
	}
	lines := strings.FieldsFunc(text+" ", func(r rune) bool { return r == '\n' || r == '\r' })
	dimensions, _, _ := strings.Cut(lines[0], ",")
	if dimensions = strings.TrimSpace(dimensions); !strings.EqualFold(dimensions, "15x15") {
		return nil, otherSize(strings.Replace(dimensions, "x", "×", 1))
	}
	notes, width := "", 0
	for _, line := range lines[1:] {
		line = strings.TrimSpace(line)
		switch p, fields := psqMove(line); {
		case notes != "" && fields == 3:
			return nil, unreadable(notes) // It was no note, but a damaged move.
		case notes != "":
		case fields >= max(width, 2):
			points, width = append(points, p), fields
		case fields > 0 || strings.ContainsAny(line, ",;\t") && strings.ContainsAny(line[:1], "0123456789"):
			return nil, unreadable(line)
		default:
			notes = line
		}
	}
	return points, nil
}

// psqMove returns the move on a line and how many numbers it has, or 0 if it is none.
func psqMove(line string) (point, int) {
	var numbers []int
	for field := range strings.SplitSeq(line, ",") {
		number, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil {
			return point{}, 0
		}
		numbers = append(numbers, number)
	}
	if len(numbers) < 2 {
		return point{}, 0
	}
	return point{numbers[0] - 1, numbers[1] - 1, strconv.Itoa(numbers[0]) + "," + strconv.Itoa(numbers[1])}, len(numbers)
}
