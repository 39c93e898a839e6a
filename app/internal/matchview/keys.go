package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/board"
	"github.com/ninesquares/ninesquares/app/internal/match"
	"github.com/ninesquares/ninesquares/app/internal/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Keys lists the screen's shortcuts, for Help.
func Keys() []ui.KeyHelp {
	return []ui.KeyHelp{
		{Keys: "U or Ctrl+Z", Does: "Undo"},
		{Keys: "Y or Ctrl+Y", Does: "Redo"},
		{Keys: "H", Does: "Hint, or Review after a game"},
		{Keys: "R", Does: "Reset"},
		{Keys: "← →", Does: "Step through a review"},
	}
}

func (s *Screen) key(chord string) bool {
	if r, reviewing := s.review(); reviewing {
		if chord == "s" {
			_, cells := r.position()
			s.Host.Speak(r.title() + ". " + r.words() + " " + board.ReadOut(cells, r.game.Variant().Size()))
		}
		return chord == "s" || r.key(chord)
	}
	switch chord {
	case "u", "command+z":
		s.Table.Undo()
	case "y", "command+y", "command+shift+z":
		s.Table.Redo()
	case "h":
		s.Table.ToggleHint()
		s.Table.OpenReview()
	case "r":
		s.Table.Reset()
	case "s":
		s.Host.Speak(s.readOut())
	default:
		return false
	}
	return true
}

func (s *Screen) readOut() string {
	p, cells := s.position()
	name, rest := s.statusWords()
	words := p.Variant().Name() + ". " + name + rest + ui.When(!p.Over(), ".") + outlook(p) + " " + board.ReadOut(cells, p.Variant().Size())
	for _, side := range []tictactoe.Mark{tictactoe.X, tictactoe.O} {
		player := s.Table.Player(side)
		words += " " + player.Name + " has " + ui.Count(player.Wins, "win", "wins") + ", playing " + match.Letter(side) + "."
	}
	return words
}
