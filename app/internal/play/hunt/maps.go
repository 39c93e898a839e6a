package hunt

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func (s *Session) newMap(mode treasure.Mode) game.Setup {
	return game.Setup{Mode: mode, Seed: s.deps.Random.Uint32()}
}

// PlayAgain starts a new map of the same size, which after a daily map is an ordinary one.
func (s *Session) PlayAgain() { s.core.Start(s.newMap(s.Game().Mode.Size())) }

// ChooseMode returns to the unfinished hunt of a mode, or starts one.
func (s *Session) ChooseMode(mode treasure.Mode) {
	switch last, found := s.deps.Store.Hunts.Latest(func(g game.Game) bool { return !g.Practice && g.Mode == mode }); {
	case mode.Daily():
		s.today = s.deps.Today()
		s.OpenDay(mode, s.today)
	case mode == s.Game().Mode:
	case found && !last.Over():
		s.core.Open(last)
	default:
		s.core.Start(s.newMap(mode))
	}
	s.tourIfNewcomer()
}

// Retry starts a finished map again, as practice.
func (s *Session) Retry() {
	if g := s.Game(); g.Over() {
		s.core.Start(game.Setup{Mode: g.Mode, Seed: g.Seed, Practice: true})
	}
}

// EndPractice returns to the first attempt at the map, or to a new map if that has been freed.
func (s *Session) EndPractice() {
	if retry := s.Game(); !retry.Practice {
		return
	} else if first, found, _ := s.deps.Store.Hunts.Attempt(retry.Mode, retry.Seed); found {
		s.core.Open(first)
	} else {
		s.PlayAgain()
	}
}
