package shell

import (
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
)

// A remark that offers a button lasts long enough to reach it.
const remarkLasts, offerLasts = 4 * time.Second, 10 * time.Second

// A remark is a few passing words below the board.
type remark struct {
	about  moment
	text   string
	number int
	// offersQR adds the button for the QR code of what was just shared.
	offersQR bool
}

func (s *shell) showRemark(text string) { s.remarkFor(remarkLasts, remark{text: text}) }

func (s *shell) remarkOnSharing(text string) {
	s.remarkFor(offerLasts, remark{text: text, offersQR: true, about: s.moment()})
}

// A moment is how far play has got.
type moment struct {
	game   game.ID
	moves  int
	hinted bool
	puzzle *puzzle.Attempt
	step   int
}

func (s *shell) moment() moment {
	g := s.games().Game()
	now := moment{game: g.ID, moves: len(g.Played()), hinted: s.showsHint(), puzzle: s.modes.Puzzles.Shown}
	if now.puzzle != nil {
		now.step = now.puzzle.Step
	}
	return now
}

// remarkOnShow drops the offer of a code once play has gone on, as it takes the whole slot and its link is out of date.
func (s *shell) remarkOnShow() remark {
	if s.remark.offersQR && s.remark.about != s.moment() {
		return remark{}
	}
	return s.remark
}

func (s *shell) remarkFor(lasts time.Duration, r remark) {
	r.number = s.remark.number + 1
	s.remark = r
	if r.text == "" {
		return
	}
	s.after(lasts, func() {
		if s.remark.number == r.number {
			s.remark.text = ""
		}
	})
}
