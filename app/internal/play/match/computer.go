package match

import (
	"errors"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

const (
	// The computer takes at least this long, so that the person sees their own mark land first.
	shortestPause = 400 * time.Millisecond
	longestPause  = 650 * time.Millisecond
	// otherTabsTurn is how long another tab's computer is given, before that tab is taken to be closed.
	otherTabsTurn = 3 * time.Second
)

// Thinking reports whether the computer is working on its move.
func (s *Session) Thinking() bool { return s.ComputersTurn() && s.failure == nil }

// Failure returns why the computer did not move, if it did not.
func (s *Session) Failure() error { return s.failure }

// ComputersTurn reports whether the next move is the computer's.
func (s *Session) ComputersTurn() bool {
	return !s.Position().Over() && s.Holder(s.Position().Turn()) == session.Computer
}

func (s *Session) resumeComputer() {
	s.failure = nil
	switch {
	case !s.ComputersTurn():
	case s.Following():
		unanswered := s.Unchanged()
		s.deps.After(otherTabsTurn, func() {
			if unanswered() {
				s.askComputer()
			}
		})
	default:
		s.askComputer()
	}
}

// askComputer plays the reply once both it and the end of the pause have come.
func (s *Session) askComputer() {
	unchanged, awaited := s.Unchanged(), 2
	var reply protocol.Reply
	arrive := func() {
		awaited--
		if awaited == 0 && unchanged() {
			s.playReply(reply)
		}
	}
	s.deps.After(shortestPause+time.Duration(s.deps.Random.Int64N(int64(longestPause-shortestPause))), arrive)
	s.AskEngine(protocol.Request{Level: protocol.Level(s.Game().Vs)}, func(r protocol.Reply, err error) {
		reply, s.failure = r, err
		if err == nil {
			arrive()
		}
	})
}

func (s *Session) playReply(reply protocol.Reply) {
	if reply.Move == nil {
		s.failure = table.ErrBadReply
	} else if err := s.Play(session.Computer, int(*reply.Move)); err != nil && !errors.Is(err, session.ErrStale) {
		s.failure = table.ErrBadReply
	}
}

// FollowOtherTab goes to the game that another tab has put on show, if the computer's move here was that tab's to make.
// Otherwise this tab would answer in a game that the player has left.
func (s *Session) FollowOtherTab() {
	if s.Following() && s.ComputersTurn() {
		s.FollowLatest()
	}
}
