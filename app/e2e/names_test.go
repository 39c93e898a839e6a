package e2e

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

const boardBox = `JSON.stringify([document.querySelector(".board").getBoundingClientRect(), document.documentElement.scrollWidth])`

func TestAnyNameStaysTextAndTheLayoutHolds(t *testing.T) {
	t.Parallel()
	const family = "👩‍👩‍👧"
	p := newPage(t)
	p.Phone(360, 640)
	p.Open("/")
	p.Type("#name-o", "Sam")
	before := drive.Eval[string](p, boardBox)
	for typed, shown := range map[string]string{
		"<b>A&amp;%s</b>":          "<b>A&amp;%s</b>",
		"عائشة":                    "عائشة",
		strings.Repeat(family, 21): strings.Repeat(family, 20),
		"     ":                    "Player X",
		strings.Repeat("W", 500):   strings.Repeat("W", 20),
		"S\u200bam":                "S\u200bam (X)",
		"sam":                      "sam (X)",
	} {
		p.Type("#name-x", typed)
		p.WantText("#status", shown+"'s Turn")
		if after := drive.Eval[string](p, boardBox); after != before {
			t.Errorf("the name %q moved the board from %s to %s", shown, before, after)
		}
	}
}

func TestTheFieldHoldsNoMoreThanTheName(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Type("#name-x", "abcdefghij klmnopqrs")
	p.Key("t", "u")
	p.Settle()
	p.WantValue("#name-x", "abcdefghij klmnopqrs")
}
