package hunt

import (
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Note is what the player has put on an undug square.
type Note int

// The notes. Only a Flag keeps its square from being dug.
const (
	NoNote Note = iota
	Flag
	Safe
	MaybeTreasure
)

// A Tool is what a press on a square does. It stays chosen until it is pressed again, a hint is taken or the star is dug.
type Tool int

// The tools.
const (
	Spade Tool = iota
	Flags
	Pencil
)

// toggle returns the tool after a press on the switch of one.
func (t Tool) toggle(pressed Tool) Tool {
	if t == pressed {
		return Spade
	}
	return pressed
}

// Tool returns the one in hand. Another map starts with the Spade.
func (s *Session) Tool() Tool { return s.tool }

// ToggleTool takes up a tool, or puts it down.
func (s *Session) ToggleTool(tool Tool) { s.tool = s.tool.toggle(tool) }

func notesOf(branch *game.Branch) [4]*[]int {
	return [...]*[]int{NoNote: new([]int), Flag: &branch.Flags, Safe: &branch.SafeNotes, MaybeTreasure: &branch.TreasureNotes}
}

// NoteOn returns the note on an undug square.
func (s *Session) NoteOn(square treasure.Square) Note {
	branch := s.Game().Branch
	for note, squares := range notesOf(&branch) {
		if slices.Contains(*squares, int(square)) {
			return Note(note)
		}
	}
	return NoNote
}

func (s *Session) takesNotes(square treasure.Square) bool {
	view := s.View()
	return view.HasClues() && view.Outcome == treasure.Playing && square >= 0 && int(square) < len(view.Tiles) && !view.Tiles[square].Dug
}

// ToggleFlag puts a flag on an undug square of a Clue Hunt, or takes it off.
func (s *Session) ToggleFlag(square treasure.Square) {
	s.setNote(square, [...]Note{NoNote: Flag, Flag: NoNote, Safe: Flag, MaybeTreasure: Flag}[s.NoteOn(square)])
}

// CycleNote marks an undug square of a Clue Hunt as safe, then as where the treasure may be, and then as neither.
func (s *Session) CycleNote(square treasure.Square) {
	s.setNote(square, [...]Note{NoNote: Safe, Flag: Safe, Safe: MaybeTreasure, MaybeTreasure: NoNote}[s.NoteOn(square)])
}

func (s *Session) setNote(square treasure.Square, note Note) {
	set := func(branch *game.Branch) {
		branch.RemoveNotes(int(square))
		squares := notesOf(branch)[note]
		*squares = append(*squares, int(square))
	}
	if s.takesNotes(square) && s.amend(set) {
		s.core.Note(session.Flagged, int(square))
	}
}
