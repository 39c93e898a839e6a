package hunt

import (
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// Lessons is how many notes a newcomer to Clue Hunt is shown.
const Lessons = 3

// Lesson returns the note that is due, from 0, if any is.
func (s *Session) Lesson() (lesson int, due bool) {
	lesson = int(s.deps.Store.Settings.Get().Lessons)
	return lesson, lesson < Lessons
}

// NextLesson moves on from the note that is due.
func (s *Session) NextLesson() {
	lesson, _ := s.Lesson()
	s.learn(min(lesson+1, Lessons))
}

// SkipLessons puts all the notes away.
func (s *Session) SkipLessons() { s.learn(Lessons) }

func (s *Session) learn(lessons int) {
	s.deps.Store.Settings.Update(func(settings *save.Settings) { settings.Lessons = max(settings.Lessons, uint8(lessons)) })
}

// learnByDoing moves on from the notes that a dig or a win has made needless.
func (s *Session) learnByDoing() {
	switch lesson, due := s.Lesson(); {
	case !due || s.Game().Mode == treasure.Classic:
	case s.Game().Result == save.FirstWon:
		s.SkipLessons()
	case lesson == 0:
		s.NextLesson()
	}
}
