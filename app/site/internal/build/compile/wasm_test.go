package compile

import "testing"

const (
	block, loop, then, end = "\x02\x40", "\x03\x40", "\x04\x40", "\x0b"
	// dispatch leads values 0 and 1 to the first label, 2 to the second, and any other to the third.
	dispatch = block + block + block + "\x20\x00" + "\x0e\x03\x00\x00\x01\x02" + end
	work     = "\x10\x07" // call 7
	test     = "\x20\x02" // local.get 2
)

// jump sets local 0, and leaves some blocks.
func jump(target, label byte) string { return string([]byte{0x41, target, 0x21, 0, 0x0c, label}) }

// oneFunction returns a program of a single function, with two locals.
func oneFunction(code string) []byte {
	section := appendSized([]byte{1}, []byte("\x01\x02\x7e"+code+end))
	return appendSized([]byte(wasmHeader+"\x0a"), section)
}

func wantShrunk(t *testing.T, name, code, want string) {
	t.Helper()
	if got, err := shrink(oneFunction(code)); string(got) != string(oneFunction(want)) || err != nil {
		t.Errorf("%s:\ngot  %x, %v\nwant %x", name, got, err, oneFunction(want))
	}
}

func TestOnlyJumpsForwardsAreMadeDirect(t *testing.T) {
	for _, c := range []struct {
		name       string
		label      int
		code, want string
	}{
		{"to the next label", 0, jump(2, 2), "\x0c\x00"},
		{"over a label", 0, jump(3, 2), "\x0c\x01"},
		{"to the default", 1, jump(9, 1), "\x0c\x00"},
		{"from inside a block", 0, block + jump(3, 3) + end, block + "\x0c\x02" + end},
		{"on a condition", 0, test + then + jump(3, 3) + end, test + "\x0d\x01"},
		{"after other work on a condition", 0, test + then + work + jump(3, 3) + end, test + then + work + "\x0c\x02" + end},
		{"to its own label", 0, jump(1, 2), ""},
		{"backwards", 2, jump(2, 0), ""},
		{"backwards from a block as deep as the target's was", 1, test + then + jump(2, 2) + end, ""},
		{"not to the loop", 0, jump(3, 0), ""},
		{"through another local", 0, "\x41\x03\x21\x02\x0c\x02", ""},
		{"out of its own condition", 0, test + then + "\x0c\x00" + end, ""},
	} {
		at := func(code string) string {
			labels := [3]string{work, work, work}
			labels[c.label] += code
			return loop + dispatch + labels[0] + end + labels[1] + end + labels[2] + end
		}
		if c.want == "" {
			c.want = c.code
		}
		wantShrunk(t, c.name, at(c.code), at(c.want))
	}
	noLoop := block + dispatch + jump(3, 2) + end + end + end
	wantShrunk(t, "with no loop", noLoop, noLoop)
}

func TestOnlyAnAdditionToTheAddressBecomesAnOffset(t *testing.T) {
	const stack, load, load136, store, store136 = "\x20\x01", "\x29\x03\x08", "\x29\x03\x88\x01", "\x37\x03\x08", "\x37\x03\x88\x01"
	plus := func(constant string) string { return "\xad\x42" + constant + "\x7c\xa7" }
	slot := stack + plus("\x80\x01")
	for name, c := range map[string][2]string{
		"a load":                {slot + load, stack + load136},
		"a store of a local":    {slot + test + store, stack + test + store136},
		"a store of a constant": {slot + "\x42\x7f" + store, stack + "\x42\x7f" + store136},
		"a copy":                {slot + slot + load + store, stack + stack + load136 + store136},
		"a store of a field":    {slot + test + "\xa7" + load + store, stack + test + "\xa7" + load + store136},
	} {
		wantShrunk(t, name, c[0], c[1])
	}
	for name, code := range map[string]string{
		"a negative constant":       stack + plus("\x78") + load,
		"a large constant":          stack + plus("\x80\x80\x80\x80\x08") + load,
		"a sum that is stored":      test + slot + "\x36\x02\x00",
		"a load from another place": slot + test + "\xa7" + load,
	} {
		wantShrunk(t, name, code, code)
	}
}

func TestOperandsAreNotTakenForInstructions(t *testing.T) {
	const lookalike = then + "\x0c\x01" + end
	for _, code := range []string{
		"\x44" + lookalike + "\x00\x00\x00",
		"\x43" + lookalike,
		"\x0e\x04" + lookalike,
		"\x11" + lookalike,
		"\xfc\x0a" + lookalike,
		"\x42\x80\x80\x80\x80\x80\x80\x80\x80\x80\x7f",
	} {
		wantShrunk(t, "operands", code, code)
	}
}

func TestAFunctionWithAnUnknownInstructionIsLeftAlone(t *testing.T) {
	for _, code := range []string{"\x06", "\x12\x00", "\xd0\x70", "\xfc\x08\x00\x00", "\xfd\x00", "\x44\x00"} {
		code = test + then + "\x0c\x01" + end + code
		wantShrunk(t, "unknown", code, code)
	}
}
