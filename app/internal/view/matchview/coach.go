package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/match"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// coachWords returns what the coach says, or "".
func (s *Screen) coachWords() string {
	if l := s.Match.Coach.Sideline(); l != nil {
		return sidelineWords(l)
	}
	r, reviewing := s.review()
	if !reviewing {
		return s.hintWords()
	}
	return words.Sentences(ui.When(r.Hinted(r.Move), words.Say("review.hinted")), r.words())
}

// coach adds to its words where the star or the ghosts are, for those who cannot see them.
func (s *Screen) coach(text string) app.UI {
	if l := s.Match.Coach.Sideline(); l != nil {
		return ui.Coach(text, "", sidelineMoves(l))
	}
	advice := s.Match.Coach.Hint()
	if r := s.Match.Coach.Review(); r != nil {
		advice = r.Better()
	}
	if advice == nil {
		return ui.Coach(text, "")
	}
	return ui.Coach(text, coordinates(s.Match.Position().Position, advice.Square))
}

// hintWords returns what the coach says during play, or "".
func (s *Screen) hintWords() string {
	switch s.Match.Coach.State() {
	case match.Hinting:
		return hint(s.Match.Coach.Hint(), s.Match.Position().Position)
	case match.Searching:
		return words.Say("advice.looking")
	}
	return ""
}
