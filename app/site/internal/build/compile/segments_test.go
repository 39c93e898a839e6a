package compile

import (
	"errors"
	"strings"
	"testing"
)

const (
	codeBefore = wasmHeader + "\x0a\x03abc"
	notesAfter = "\x00\x02\x01n"
	// Three segments, out of order as the linker's are: "xy" at 130, "a" at 2 and "bc" at 5.
	scattered = "\x0b\x16\x03" + "\x00\x41\x82\x01\x0b\x02xy" + "\x00\x41\x02\x0b\x01a" + "\x00\x41\x05\x0b\x02bc"
)

func TestJoinedSegmentsFillTheSameMemoryAndTheRestIsUntouched(t *testing.T) {
	got, err := joinSegments([]byte(codeBefore + scattered + notesAfter))
	memory := "\x00\x00a\x00\x00bc" + strings.Repeat("\x00", 123) + "xy"
	want := codeBefore + "\x0b\x8b\x01\x01" + "\x00\x41\x00\x0b\x84\x01" + memory + notesAfter
	if string(got) != want || err != nil {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
	}
}

func TestAProgramOfAnotherLayoutIsRefused(t *testing.T) {
	programs := []string{
		"",
		"\x00asm\x02\x00\x00\x00",
		codeBefore + "\x0b\x04\x01\x01\x01a", // A passive segment.
		codeBefore + "\x0b\x07\x02\x00\x41\x02\x0b\x01a", // One segment of two.
	}
	for end := 1; end < len(scattered); end++ {
		programs = append(programs, codeBefore+scattered[:end])
	}
	for _, program := range programs {
		if _, err := joinSegments([]byte(program)); !errors.Is(err, errLayout) {
			t.Errorf("%q: %v, want %v", program, err, errLayout)
		}
	}
}
