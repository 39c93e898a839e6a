package compile

import (
	"encoding/binary"
	"slices"
)

// Go reaches a slot on its stack by widening the stack pointer, adding, and narrowing it again. A load or a store
// can do the adding itself, as its offset. That differs only if the sum passes 4 GB, which no slot's address does.
var addition = []opcode{opExtend, opI64Const, opI64Add, opWrap}

// values are the usual ways to put one value, the one to store, on top of its address.
var values = [][]opcode{{opLocalGet}, {opI64Const}, {opLocalGet, opI64Load}, {opLocalGet, opWrap, opI64Load}}

// withOffsets returns a function that does the same, with such additions made offsets.
func withOffsets(code []instruction) (folded []instruction) {
	for _, i := range code {
		switch {
		case i.op >= opFirstLoad && i.op < opFirstStore:
			folded, i = foldAddition(folded, nil, i)
		case i.op >= opFirstStore && i.op <= opLastStore:
			for _, value := range values {
				folded, i = foldAddition(folded, value, i)
			}
		}
		folded = append(folded, i)
	}
	return folded
}

// foldAddition moves an addition into an access, if code ends with one and then with between.
func foldAddition(code []instruction, between []opcode, access instruction) ([]instruction, instruction) {
	if _, found := endsWith(code, between...); !found {
		return code, access
	}
	end := len(code) - len(between)
	sum, found := endsWith(code[:end], addition...)
	if !found || !sum[1].isSmall() {
		return code, access
	}
	operands := wasmReader{rest: access.operands}
	alignment, offset := operands.number(), operands.number()
	access.operands = binary.AppendUvarint(binary.AppendUvarint(nil, alignment), offset+uint64(sum[1].number()))
	return slices.Delete(code, end-len(addition), end), access
}

// isSmall reports whether a constant is from 0 to a million. It is signed LEB128, whose last byte has the sign in bit 6.
func (i instruction) isSmall() bool {
	return len(i.operands) <= 3 && i.operands[len(i.operands)-1] < 0x40
}
