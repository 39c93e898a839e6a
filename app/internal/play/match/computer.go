package match

import (
	"errors"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/session"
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
func (s *Session) Thinking() bool { return s.computersTurn() && s.failure == nil }

// Failure returns why the computer did not move, if it did not.
func (s *Session) Failure() error { return s.failure }

func (s *Session) computersTurn() bool {
	return !s.Position().Over() && s.isComputer(s.Position().Turn())
}

func (s *Session) resumeComputer() {
	s.failure = nil
	switch {
	case !s.computersTurn():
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
	s.ask(protocol.Request{Level: protocol.Level(s.Game().Vs)}, always, func(r protocol.Reply, err error) {
		reply, s.failure = r, err
		if err == nil {
			arrive()
		}
	})
}

func (s *Session) playReply(reply protocol.Reply) {
	if reply.Move == nil {
		s.failure = ErrBadReply
	} else if err := s.Play(session.Computer, int(*reply.Move)); err != nil && !errors.Is(err, session.ErrStale) {
		s.failure = ErrBadReply
	}
}
