package scoreboard

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/words"
	_ "github.com/ninesquares/ninesquares/app/internal/words/wordstest"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestPlayersAreNeverNamelessOrNamedAlike(t *testing.T) {
	for _, c := range []struct {
		x, o         string
		holder       session.Holder
		wantX, wantO string
	}{
		{"", " ", session.Here, "Player X", "Player O"},
		{"Ann", "Ben", session.Here, "Ann", "Ben"},
		{"Ann", "ann\u200b", session.Here, "Ann (X)", "ann\u200b (O)"},
		{"Player O", "", session.Here, "Player O (X)", "Player O (O)"},
		{"computer", "", session.Computer, "computer (X)", "Computer (O)"},
	} {
		x := table.Player{Side: tictactoe.X, Person: game.Person{Name: c.x}}
		o := table.Player{Side: tictactoe.O, Person: game.Person{Name: c.o}, Holder: c.holder}
		if gotX, gotO := shownName(x, o), shownName(o, x); gotX != c.wantX || gotO != c.wantO {
			t.Errorf("%q and %q are shown as %q and %q, want %q and %q", c.x, c.o, gotX, gotO, c.wantX, c.wantO)
		}
	}
}

func TestEachLevelHasAFace(t *testing.T) {
	for _, level := range game.Opponents()[1:] {
		if LevelFace(level) == "" {
			t.Errorf("%s has no face", level)
		}
	}
}

func TestEachCharacterHasAName(t *testing.T) {
	for _, id := range characters {
		if name := characterName(id); strings.HasPrefix(name, "character.") {
			t.Errorf("%s has no %q", words.English, name)
		}
	}
}
