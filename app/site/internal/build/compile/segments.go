package compile

import (
	"bytes"
	"encoding/binary"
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

// joinSegments returns a data section that does the same, with few segments.
func joinSegments(section []byte) ([]byte, error) {
	memory, err := initialMemory(section)
	clearUnreadBuckets(memory)
	return dataSectionFor(memory), err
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
