package compile

import (
	"strings"
	"testing"
)

const (
	typesBefore = wasmHeader + "\x01\x03abc"
	notesAfter  = "\x00\x02\x01n"
	// Three segments, out of order as the linker's are: "xy" at 130, "a" at 2 and "bc" at 5.
	scattered = "\x0b\x16\x03" + "\x00\x41\x82\x01\x0b\x02xy" + "\x00\x41\x02\x0b\x01a" + "\x00\x41\x05\x0b\x02bc"
)

func TestJoinedSegmentsFillTheSameMemoryAndTheRestIsUntouched(t *testing.T) {
	got := joinSegments([]byte(typesBefore + scattered + notesAfter))
	data := "a\x00\x00bc" + strings.Repeat("\x00", 123) + "xy"
	want := typesBefore + "\x0b\x89\x01\x01" + "\x00\x41\x02\x0b\x82\x01" + data + notesAfter
	if string(got) != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestOnlyLongGapsAreLeftOut(t *testing.T) {
	// An address of 64 needs a second byte, or it would read as negative.
	memory := strings.Repeat("\x00", 64) + "a" + strings.Repeat("\x00", longGap) + "b" + strings.Repeat("\x00", longGap+9)
	want := "\x02" + "\x00\x41\xc0\x00\x0b\x01a" + "\x00\x41\xc1\x02\x0b\x01b"
	if got := dataSectionFor([]byte(memory)); string(got) != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAProgramOfAnotherLayoutIsLeftAsTheLinkerWroteIt(t *testing.T) {
	programs := []string{
		"",
		"\x00asm\x02\x00\x00\x00",
		typesBefore + "\x0b\x04\x01\x01\x01a", // A passive segment.
		typesBefore + "\x0b\x07\x02\x00\x41\x02\x0b\x01a", // One segment of two.
		typesBefore + "\x0c\x01\x03" + scattered,          // A count of the segments.
	}
	for end := 1; end < len(scattered); end++ {
		programs = append(programs, typesBefore+scattered[:end])
	}
	for _, program := range programs {
		if got := joinSegments([]byte(program)); string(got) != program {
			t.Errorf("%q became %q", program, got)
		}
	}
}
