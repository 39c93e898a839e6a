package compile

import (
	"bytes"
	"encoding/binary"
	"os"
)

// Go's linker leaves every run of zeros out of a program's data, which splits it
// into some 90,000 segments. Each begins with an address, and no two are alike,
// so they compress far worse than the zeros would. The browser also has to set
// up each one at every start. So only the long runs stay out.
const longGap = 256

const (
	segmentStart = "\x00\x41" // In memory 0, at i32.const...
	addressEnd   = "\x0b"
)

func joinSegmentsIn(file string) error {
	program, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return os.WriteFile(file, joinSegments(program), 0o644)
}

// joinSegments returns a program that does the same with few data segments.
// One with an unknown layout, as a later Go may write, is returned as it is.
func joinSegments(program []byte) []byte {
	in := wasmReader{rest: program}
	in.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for len(in.rest) > 0 {
		id, content := in.number(), in.sized()
		switch id {
		case dataCountSection:
			return program
		case dataSection:
			memory, err := initialMemory(content)
			if err != nil {
				return program
			}
			content = dataSectionFor(memory)
		}
		joined = appendSized(binary.AppendUvarint(joined, id), content)
	}
	if in.err != nil {
		return program
	}
	return joined
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	var memory []byte
	for count := in.number(); count > 0 && in.err == nil; count-- {
		in.expect(segmentStart)
		address := int(in.number()) // It is signed, but never negative.
		in.expect(addressEnd)
		data := in.sized()
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, in.err
}

func dataSectionFor(memory []byte) []byte {
	var count uint64
	var segments []byte
	gap := make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		segments = appendAddress(append(segments, segmentStart...), len(memory)-len(rest))
		segments = appendSized(append(segments, addressEnd...), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}

// appendAddress writes signed LEB128, whose last byte has the sign in bit 6.
func appendAddress(to []byte, address int) []byte {
	for ; address >= 0x40; address >>= 7 {
		to = append(to, byte(address)|0x80)
	}
	return append(to, byte(address))
}
