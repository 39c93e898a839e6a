package remote

import (
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
)

// A Reaction is one of the few things that the players of a live game can say. Each reads it in their own language.
type Reaction string

// Reactions lists them all.
func Reactions() []Reaction { return []Reaction{"hello", "nice", "oops", "thanks"} }

const reactionLasts = 4 * time.Second

// React says something to the friend.
func (s *Session) React(reaction Reaction) {
	if s.Together() {
		s.room.Say(reacting + " " + string(reaction))
		s.showReaction(game.First, reaction)
	}
}

// Reaction returns what the player in a seat has just said, or "".
func (s *Session) Reaction(seat game.Seat) Reaction {
	if s.room == nil || s.room.reactions[seat] == nil {
		return ""
	}
	return *s.room.reactions[seat]
}

// ToggleMute hides the reactions of every friend, or shows them again.
func (s *Session) ToggleMute() {
	s.deps.Store.Settings.Update(func(settings *store.Settings) { settings.NoReactions.Toggle() })
}

func (s *Session) hearReaction(reaction Reaction) {
	if s.Together() && slices.Contains(Reactions(), reaction) && !s.deps.Store.Settings.Get().NoReactions.On {
		s.showReaction(game.Second, reaction)
	}
}

func (s *Session) showReaction(seat game.Seat, reaction Reaction) {
	r := s.room
	r.reactions[seat] = &reaction
	s.deps.After(reactionLasts, func() {
		if r.reactions[seat] == &reaction {
			r.reactions[seat] = nil
		}
	})
}
