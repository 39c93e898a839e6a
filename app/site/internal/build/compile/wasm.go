package compile

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// From https://webassembly.github.io/spec/core/binary/modules.html.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A program with this section states the number of its data segments there.
	dataCountSection = 12
)

var errLayout = errors.New("unknown layout of WebAssembly")

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A wasmReader has nothing left to read after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errLayout }

func (r *wasmReader) expect(text string) {
	var found bool
	if r.rest, found = bytes.CutPrefix(r.rest, []byte(text)); !found {
		r.fail()
	}
}

func (r *wasmReader) number() uint64 {
	n, width := binary.Uvarint(r.rest)
	if width <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[width:]
	return n
}

// sized reads a length, and that many bytes.
func (r *wasmReader) sized() []byte {
	size := r.number()
	if size > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	content := r.rest[:size]
	r.rest = r.rest[size:]
	return content
}
