package match

import "slices"

// CanUndo reports whether a person has a move to take back.
func (t *Table) CanUndo() bool { return !t.game.Over() && t.turnBefore() >= t.firstPly() }

// CanRedo reports whether a move that was taken back can be played again.
func (t *Table) CanRedo() bool { return len(t.record.Undone) > 0 }

// Undo goes back to a person's previous turn.
func (t *Table) Undo() {
	if t.CanUndo() {
		t.seek(t.turnBefore())
		t.note(Undone, 0)
	}
}

// Redo goes forward to a person's next turn. The computer answers afresh if it had not yet.
func (t *Table) Redo() {
	if t.CanRedo() {
		t.seek(t.game.Ply() + min(t.turnLength(), len(t.record.Undone)))
		t.note(Redone, 0)
	}
}

// turnBefore returns the ply at which a person last moved, or less than 0.
func (t *Table) turnBefore() int { return t.game.Ply() - t.turnLength() }

// turnLength returns how many moves lie between now and a person's turn, in either direction.
func (t *Table) turnLength() int {
	if t.isComputer(t.game.Turn().Other()) {
		return 2
	}
	return 1
}

func (t *Table) seek(ply int) {
	record := t.record
	all := slices.Concat(record.Moves, record.Undone)
	record.Moves, record.Undone = all[:ply:ply], all[ply:]
	t.keep(record)
}
