package match

import "github.com/ninesquares/ninesquares/app/internal/save"

// Practising reports whether the game on show is a practice game, which counts for nothing.
func (t *Table) Practising() bool { return t.record.Practice != nil }

// Practise starts a practice game from just before the move that the review shows.
// If that move was the computer's, it starts from the person's nearest turn.
func (t *Table) Practise() {
	if t.review == nil {
		return
	}
	switch ply := t.review.Move - 1; {
	case !t.isComputer(t.game.Rewind(ply).Turn()):
		t.practiseFrom(ply)
	case t.review.Move < t.review.Moves:
		t.practiseFrom(ply + 1)
	default:
		t.practiseFrom(ply - 1)
	}
}

func (t *Table) practiseFrom(ply int) {
	if t.Practising() {
		t.drop()
	}
	t.keep(save.Match{ID: t.newID(), Setup: t.Setup(), Moves: t.game.Rewind(ply).Moves(), Practice: &save.Practice{From: ply}})
	t.note(Started, 0)
}

// EndPractice returns to the game that the practice came from.
func (t *Table) EndPractice() {
	if !t.Practising() {
		return
	}
	t.drop()
	record, found := t.needs.Store.Matches.Get().Latest(t.record.Variant)
	if !found {
		record = save.Match{Setup: t.Setup()}
	}
	t.keep(record)
	t.note(Opened, 0)
}

// firstPly is as far back as Undo goes.
func (t *Table) firstPly() int {
	if t.Practising() {
		return t.record.Practice.From
	}
	return 0
}
