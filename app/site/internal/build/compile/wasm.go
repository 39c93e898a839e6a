package compile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"slices"
)

// From https://webassembly.github.io/spec/core/binary/modules.html.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
)

var errLayout = errors.New("the WebAssembly is not laid out as Go's linker used to write it")

func shrinkFile(file string) error {
	program, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if program, err = shrink(program); err != nil {
		return err
	}
	return os.WriteFile(file, program, 0o644)
}

// shrink returns a program that does the same in fewer bytes.
func shrink(program []byte) (shrunk []byte, err error) {
	in := wasmReader{rest: program}
	in.expect(wasmHeader)
	shrunk = []byte(wasmHeader)
	for len(in.rest) > 0 {
		id, content := in.number(), in.sized()
		switch id {
		case codeSection:
			content, err = shortenCode(content)
		case dataSection:
			content, err = joinSegments(content)
		}
		if err != nil {
			return nil, err
		}
		shrunk = appendSized(binary.AppendUvarint(shrunk, id), content)
	}
	return shrunk, in.err
}

// shortenCode returns a code section that does the same in fewer instructions. The browser compiles
// each function again at every visit, in a time that goes by their number.
func shortenCode(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	count := in.number()
	shortened := binary.AppendUvarint(nil, count)
	for ; count > 0 && in.err == nil; count-- {
		shortened = appendSized(shortened, shortenFunction(in.sized()))
	}
	return shortened, in.err
}

// shortenFunction leaves a function as it is if it has an instruction that only a later Go writes.
func shortenFunction(body []byte) []byte {
	in := wasmReader{rest: body}
	in.skipNumbers(2 * in.number()) // The locals.
	shortened := slices.Clone(body[:len(body)-len(in.rest)])
	var code []instruction
	for len(in.rest) > 0 {
		code = append(code, in.instruction())
	}
	if in.err != nil {
		return body
	}
	for _, i := range withOffsets(withDirectJumps(code)) {
		shortened = append(append(shortened, byte(i.op)), i.operands...)
	}
	return shortened
}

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
func (r *wasmReader) sized() []byte { return r.take(r.number()) }

func (r *wasmReader) take(size uint64) []byte {
	if size > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	content := r.rest[:size]
	r.rest = r.rest[size:]
	return content
}
