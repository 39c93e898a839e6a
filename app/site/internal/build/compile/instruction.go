package compile

import (
	"encoding/binary"
	"slices"
	"strings"
)

// An opcode is from https://webassembly.github.io/spec/core/binary/instructions.html.
type opcode byte

const (
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opI64Load      opcode = 0x29
	opFirstStore   opcode = 0x36
	opLastStore    opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI64Add       opcode = 0x7c
	opWrap         opcode = 0xa7 // i32.wrap_i64
	opExtend       opcode = 0xad // i64.extend_i32_u
	opLastNumeric  opcode = 0xc4
	opExtended     opcode = 0xfc
)

// What follows opExtended. The lower ones take no operand.
const (
	lastTruncation = 7
	memoryCopy     = 10
	memoryFill     = 11
)

// operandless lists unreachable, nop, else, end, return, drop and select.
const operandless = "\x00\x01\x05\x0b\x0f\x1a\x1b"

// An instruction keeps its operands as they were written.
type instruction struct {
	op       opcode
	operands []byte
}

func branch(op opcode, label int) instruction {
	return instruction{op, binary.AppendUvarint(nil, uint64(label))}
}

// number returns the first operand, which must not be negative.
func (i instruction) number() int {
	n, _ := binary.Uvarint(i.operands)
	return int(n)
}

func endsWith(code []instruction, ops ...opcode) (tail []instruction, found bool) {
	tail = code[max(0, len(code)-len(ops)):]
	return tail, slices.EqualFunc(tail, ops, func(i instruction, op opcode) bool { return i.op == op })
}

// instruction reads one of those that Go's compiler writes, and fails on any other.
func (r *wasmReader) instruction() instruction {
	op, start := opcode(r.rest[0]), r.rest[1:]
	r.rest = start
	switch {
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		r.skipNumbers(1)
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		r.skipNumbers(2)
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opExtended:
		r.skipExtended()
	case op > opLastNumeric, op < opF64Const && strings.IndexByte(operandless, byte(op)) < 0:
		r.fail()
	}
	return instruction{op, start[:len(start)-len(r.rest)]}
}

func (r *wasmReader) skipExtended() {
	switch kind := r.number(); {
	case kind == memoryCopy:
		r.skipNumbers(2)
	case kind == memoryFill:
		r.skipNumbers(1)
	case kind > lastTruncation:
		r.fail()
	}
}

// skipNumbers passes over signed ones too, which number would refuse if they were long.
func (r *wasmReader) skipNumbers(count uint64) {
	for ; count > 0 && r.err == nil; count-- {
		last := slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 })
		if r.rest = r.rest[last+1:]; last < 0 {
			r.fail()
		}
	}
}
