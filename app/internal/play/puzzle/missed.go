package puzzle

import (
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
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

// StudyEnding looks for short wins that the people here missed in the game that has just ended on t.
func (s *Session) StudyEnding(t *table.Table) {
	if t.Game().Scoring != game.Unscored {
		s.study(t, studyMillis, func(int) int { return shortWin })
	}
}

// StudyReview looks again once every move has its verdict, and for longer wins where the coach found an error.
func (s *Session) StudyReview(t *table.Table, verdicts []analysis.Verdict) {
	if link.ToGame(t.Game()) == s.studiedReview {
		return
	}
	s.studiedReview = link.ToGame(t.Game())
	s.study(t, reviewMillis, func(ply int) int {
		if grade := verdicts[ply].Grade; grade == analysis.MissedWin || grade == analysis.Mistake {
			return protocol.MaxWin(t.Position().Variant())
		}
		return shortWin
	})
}

// study searches before each move of a person here, for a win of at most the length that longest gives.
func (s *Session) study(t *table.Table, millis int, longest func(ply int) int) {
	g := t.Position()
	if protocol.MaxWin(g.Variant()) == 0 {
		return
	}
	st := &study{session: s, game: g, millis: millis, wins: make([]int, g.Ply())}
	for ply := range st.wins {
		if t.Holder(tictactoe.X+tictactoe.Mark(ply%2)) == session.Here {
			st.wins[ply] = longest(ply)
		}
	}
	st.searchFrom(0)
}

// A study asks about one move at a time, so that the computer never waits for more than one search.
type study struct {
	session *Session
	millis  int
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
	s, p, last := st.session, &game.Puzzle{Start: st.game.Rewind(ply)}, st.last[ply%2]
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

// solve passes over a move whose search runs out of time, and gives up if the worker has stopped. The player did not ask for it, so it reports no failure.
func (st *study) solve(question protocol.Question, g *tictactoe.Game, win, ply int, use func(win int)) {
	a := asker{st.session, func() bool { return true }, st.millis}
	a.solve(question, g, win, func(solution *protocol.Solution, err error) {
		if err == nil {
			use(solution.Win)
		} else if errors.Is(err, table.ErrBadReply) {
			st.searchFrom(ply + 1)
		}
	})
}
