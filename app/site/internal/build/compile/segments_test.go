package compile

import (
	"bytes"
	"errors"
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
	got, err := shrink([]byte(typesBefore + scattered + notesAfter))
	data := "a\x00\x00bc" + strings.Repeat("\x00", 123) + "xy"
	want := typesBefore + "\x0b\x89\x01\x01" + "\x00\x41\x02\x0b\x82\x01" + data + notesAfter
	if string(got) != want || err != nil {
		t.Errorf("got  %q, %v\nwant %q", got, err, want)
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

func TestOnlyTheUnreadBucketsOfAWholeTableAreCleared(t *testing.T) {
	for _, functions := range []uint32{leastFunctions - 1, leastFunctions, 300} {
		memory, want := []byte("before"), []byte("before")
		for function := range functions {
			memory = append(memory, bucketsOf(function)...)
			want = append(append(want, bucketsOf(function)[:bucketSize]...), make([]byte, functionSize-bucketSize)...)
		}
		after := bytes.Repeat([]byte("after"), functionSize)
		memory, want = append(memory, after...), append(want, after...)
		if functions < leastFunctions {
			want = bytes.Clone(memory)
		}
		clearUnreadBuckets(memory)
		if !bytes.Equal(memory, want) {
			t.Errorf("the wrong bytes of a table of %d functions were cleared", functions)
		}
	}
}

func TestAProgramOfAnotherLayoutIsRefused(t *testing.T) {
	programs := []string{
		"",
		"\x00asm\x02\x00\x00\x00",
		typesBefore + "\x0b\x04\x01\x01\x01a", // A passive segment.
		typesBefore + "\x0b\x07\x02\x00\x41\x02\x0b\x01a", // One segment of two.
	}
	for end := 1; end < len(scattered); end++ {
		programs = append(programs, typesBefore+scattered[:end])
	}
	for _, program := range programs {
		if _, err := shrink([]byte(program)); !errors.Is(err, errLayout) {
			t.Errorf("%q: %v, want %v", program, err, errLayout)
		}
	}
}
