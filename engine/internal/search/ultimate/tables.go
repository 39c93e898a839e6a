package ultimate

import "math/bits"

// A set holds squares of a small board, or boards of the large one: bit i is
// place i, row by row. The two share a type because a move's square is the next move's board.
// It is 64 bits wide because in WebAssembly Go masks narrower numbers at every step.
type set uint64

const all set = 1<<9 - 1

func (s set) has(place uint8) bool { return s>>(place&15)&1 != 0 }

// tables answer questions about a set in one load. They are built on first
// use, so that a program which never searches does not pay for them.
type tables struct {
	completing [all + 1]uint16
	members    [all + 1]members
	ternary    [all + 1]uint16 // a set's bits, read as digits in base 3
	odds       [19683]odds     // 3⁹ small boards
}

// members lists a set's places, lowest first.
type members struct {
	places [16]uint8 // nine would do, but an index of four bits needs no bounds check
	count  uint8
}

func newTables() *tables {
	lines := [...]set{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}
	t := new(tables)
	for s := range all + 1 {
		t.ternary[s] = 3*t.ternary[s>>1] + uint16(s&1)
		for _, line := range lines {
			switch missing := line &^ s; bits.OnesCount64(uint64(missing)) {
			case 0:
				t.completing[s] |= uint16(line)
			case 1:
				t.completing[s] |= uint16(missing)
			}
		}
		for place := range uint8(9) {
			if m := &t.members[s]; s.has(place) {
				m.places[m.count] = place
				m.count++
			}
		}
	}
	t.fillOdds()
	return t
}

// completes returns the places that make a line with two others of s.
func (t *tables) completes(s set) set { return set(t.completing[s&all]) }

// hasLine reports whether s holds three in a row.
func (t *tables) hasLine(s set) bool { return t.completes(s)&s != 0 }

// list returns the places in s.
func (t *tables) list(s set) []uint8 {
	m := &t.members[s&all]
	return m.places[:m.count]
}

// pick returns the member of s that the low 16 bits of random choose.
func (t *tables) pick(s set, random uint64) uint8 {
	m := &t.members[s&all]
	return m.places[random&0xffff*uint64(m.count)>>16&15]
}
