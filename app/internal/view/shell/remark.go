package shell

import "time"

// A remark that offers a button lasts long enough to reach it.
const remarkLasts, offerLasts = 4 * time.Second, 10 * time.Second

// A remark is a few passing words below the board.
type remark struct {
	text   string
	number int
	// offersQR adds the button for the QR code of what was just shared.
	offersQR bool
}

func (s *shell) showRemark(text string) { s.remarkFor(remarkLasts, remark{text: text}) }

func (s *shell) remarkOnSharing(text string) {
	s.remarkFor(offerLasts, remark{text: text, offersQR: true})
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
