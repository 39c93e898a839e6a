package puzzle

import (
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// shortWin is the longest win that is looked for unasked.
	shortWin = 3
	// studyMillis is how long each such search may take, which the computer's pause hides. A review has no computer waiting.
	studyMillis, reviewMillis = 150, 1000
	// slack is how many moves longer a win may become, and still be only slower, not missed.
	slack = 2
)

// Study looks for the wins that the people here missed in the game on show, once it has
// ended, and again once it has been reviewed. It may be called at every redraw.
func (s *Session) Study(m *match.Session) {
	game, review := m.Position(), m.Coach.Review()
	longest := protocol.MaxWin(game.Variant())
	if !game.Over() || longest == 0 {
		return
	}
	saved := m.Game()
	name, reviewed := saved.Link(), review != nil && review.Done()
	if reviewed {
		name += " reviewed"
	} else if review != nil || saved.Scoring == save.Unscored || m.Latest().Kind == session.Nothing {
		return // It has not just ended here.
	}
	if name == s.studied {
		return
	}
	s.studied = name
	study := &study{session: s, match: m, game: game}
	for ply := range game.Ply() {
		win := shortWin
		switch {
		case m.Player(tictactoe.X+tictactoe.Mark(ply%2)).Holder != session.Here:
			win = 0
		case reviewed && (review.Verdicts[ply].Grade == analysis.MissedWin || review.Verdicts[ply].Grade == analysis.Mistake):
			win = longest
		}
		study.wins = append(study.wins, win)
	}
	study.searchFrom(0)
}

// A study asks about one move at a time, so that the computer never waits for more than one search.
type study struct {
	session *Session
	match   *match.Session
	game    tictactoe.Game
	// wins has for each move the longest win to look for before it, or 0.
	wins []int
	// last is the length of the win that each side missed on its previous move, or 0.
	last [2]int
}

func (st *study) searchFrom(ply int) {
	for ply < len(st.wins) && st.wins[ply] == 0 {
		ply++
	}
	if ply == len(st.wins) {
		return
	}
	s, p, last := st.session, &save.Puzzle{Start: st.game.Rewind(ply)}, st.last[ply%2]
	st.last[ply%2] = 0
	st.solve(protocol.AskSolve, &p.Start, st.wins[ply], ply, func(had int) {
		p.Win = had
		if had == 0 {
			st.searchFrom(ply + 1)
			return
		}
		played := st.game.Rewind(ply + 1)
		st.solve(protocol.AskTry, &played, min(had+slack, protocol.MaxWin(played.Variant())), ply, func(kept int) {
			if kept == 0 {
				// The same win, overlooked move after move, makes one puzzle.
				st.last[ply%2] = had
				if had != last {
					s.deps.Store.Miss(p, s.deps.Now())
				}
			}
			st.searchFrom(ply + 1)
		})
	})
}

// solve passes over a move whose search runs out of time, and gives up if the worker has stopped. Nobody asked, so nobody is told.
func (st *study) solve(question protocol.Question, game *tictactoe.Game, win, ply int, use func(win int)) {
	a := asker{st.session, func() bool { return true }, studyMillis}
	if st.match.Coach.Review() != nil {
		a.millis = reviewMillis
	}
	a.solve(question, game, win, func(solution *protocol.Solution, err error) {
		if err == nil {
			use(solution.Win)
		} else if errors.Is(err, match.ErrBadReply) {
			st.searchFrom(ply + 1)
		}
	})
}
