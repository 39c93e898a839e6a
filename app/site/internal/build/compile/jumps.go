package compile

// WebAssembly has no goto, so Go compiles a function as a loop around a dispatcher:
//
//	loop
//	  block block block
//	    local.get 0  br_table 0 1 2
//	  end   the code at label 0
//	  end   the code at label 1
//	  end   the code at label 2
//	end
//
// A jump puts its target in local 0, and goes round the loop. But a jump forwards could just leave
// the target's block, which is shorter, quicker to compile and quicker to run. Most jumps are forwards.

// A dispatcher follows the blocks of a function. A level counts the blocks that are open, from the outside.
type dispatcher struct {
	level   int
	loop    int   // the level just inside it
	targets []int // by the value of local 0: the level just inside the block to leave
	open    int   // the level of the innermost such block that has not ended
}

// withDirectJumps returns a function that does the same, with such jumps made direct.
func withDirectJumps(code []instruction) (direct []instruction) {
	var d dispatcher
	for _, i := range code {
		direct = append(direct, i)
		switch i.op {
		case opBlock, opLoop, opIf:
			d.level++
		case opBrTable:
			if d.targets == nil {
				d.read(direct)
			}
		case opBr:
			if label, forwards := d.label(direct); forwards {
				direct = append(direct[:len(direct)-3], branch(opBr, label))
			}
		case opEnd:
			d.level--
			d.open = min(d.open, d.level)
			if tail, found := endsWith(direct, opIf, opBr, opEnd); found && tail[1].number() > 0 {
				direct = append(direct[:len(direct)-3], branch(opBrIf, tail[1].number()-1))
			}
		}
	}
	return direct
}

// read takes in the table that code ends with, if it is a dispatcher's.
func (d *dispatcher) read(code []instruction) {
	tail, found := endsWith(code, opLocalGet, opBrTable)
	if !found || tail[0].number() != 0 {
		return
	}
	before, blocks := code[:len(code)-2], 0
	for ; len(before) > 0 && before[len(before)-1].op == opBlock; blocks++ {
		before = before[:len(before)-1]
	}
	if _, found := endsWith(before, opLoop); !found {
		return
	}
	d.loop, d.open = d.level-blocks, d.level
	table := wasmReader{rest: tail[1].operands}
	for range table.number() + 1 {
		d.targets = append(d.targets, d.level-int(table.number()))
	}
}

// label returns the block to leave in place of the jump that code ends with, if that is one, and goes forwards.
func (d *dispatcher) label(code []instruction) (label int, forwards bool) {
	jump, found := endsWith(code, opI32Const, opLocalSet, opBr)
	if !found || d.targets == nil || jump[1].number() != 0 || d.level-jump[2].number() != d.loop {
		return 0, false
	}
	target := d.targets[min(jump[0].number(), len(d.targets)-1)] // The last is the default.
	return d.level - target, target <= d.open
}
