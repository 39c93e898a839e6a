package compile

import (
	"bytes"
	"encoding/binary"
)

// A fifth of a program is the table by which runtime.findfunc goes from an address
// to its function. It has a bucket for each 4 KB of addresses: the number of a function
// to search on from, and 16 refinements. In WebAssembly a function spans 64 KB, so it
// has 16 equal buckets, of which the runtime reads only the first.
const (
	bucketSize         = 4 + 16
	bucketsPerFunction = 16
	functionSize       = bucketSize * bucketsPerFunction
	// leastFunctions is far fewer than any program has, and far more than other data could mimic.
	leastFunctions = 64
)

// clearUnreadBuckets zeroes the other 15, if memory has such a table. A runtime that did
// read one would search from the first function, which is slower, but finds the same.
func clearUnreadBuckets(memory []byte) {
	var opening []byte
	for function := range uint32(leastFunctions) {
		opening = append(opening, bucketsOf(function)...)
	}
	start := bytes.Index(memory, opening)
	if start < 0 {
		return
	}
	table := memory[start:]
	for function := uint32(0); bytes.HasPrefix(table, bucketsOf(function)); function++ {
		clear(table[bucketSize:functionSize])
		table = table[functionSize:]
	}
}

func bucketsOf(function uint32) []byte {
	var bucket [bucketSize]byte
	binary.LittleEndian.PutUint32(bucket[:], function)
	return bytes.Repeat(bucket[:], bucketsPerFunction)
}
