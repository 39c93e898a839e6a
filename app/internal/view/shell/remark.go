package shell

import "time"

const remarkLasts = 4 * time.Second

// A remark is a few passing words below the board.
type remark struct {
	text   string
	number int
}

func (s *shell) showRemark(text string) {
	s.remark.text = text
	s.remark.number++
	if text == "" {
		return
	}
	number := s.remark.number
	s.after(remarkLasts, func() {
		if s.remark.number == number {
			s.remark.text = ""
		}
	})
}
