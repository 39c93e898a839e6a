package shell

import (
	"errors"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/record"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// openText opens the link or the record in a text that was pasted or read from a file. A record may have a link in its comments.
func (s *shell) openText(text string) error {
	g, err := record.Read(text)
	if err == nil {
		browser.CloseDialog()
		s.modes.OpenRecord(g)
		s.showRemark(ui.When(record.EndsInOverline(s.modes.Table.Position()), words.Say("open.overline")))
		return nil
	}
	page, fragment, found := findLink(text[:min(len(text), record.MaxBytes)], browser.Origin()+s.base)
	if !found && strings.HasPrefix(strings.TrimSpace(text), "http") {
		return words.Error{Key: "error.record.link"}
	} else if !found {
		return err
	}
	browser.CloseDialog()
	browser.Navigate(s.base + page.Path + "#" + fragment)
	return nil
}

// findLink picks a link out of a message. Any fragment will do on this site;
// one from elsewhere, such as another copy of it, has to speak of a game.
func findLink(text, site string) (page Page, fragment string, found bool) {
	for word := range strings.FieldsSeq(text) {
		address, fragment, _ := strings.Cut(word, "#")
		address, _, _ = strings.Cut(address, "?")
		_, path, here := strings.Cut(address, site)
		if !here {
			path = address
		}
		page := pageAt(path)
		if fragment != "" && (here || strings.Contains(address, "/") && page.reads(fragment)) {
			return page, fragment, true
		}
	}
	return Page{}, "", false
}

// pageAt returns the page that a path ends in, however a host spells it.
func pageAt(path string) Page {
	path = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(path), ".html"), "index")
	if strings.HasSuffix("/"+strings.TrimSuffix(path, "/")+"/", "/"+huntPage.Path) {
		return huntPage
	}
	return matchPage
}

// reads reports whether a fragment speaks of the page's game, be it legal or not.
func (p Page) reads(fragment string) bool {
	_, err := link.ReadMatch(fragment)
	if p == huntPage {
		_, err = link.ReadHunt(fragment, 0, 0)
	}
	_, puzzleErr := link.ReadDailyPuzzle(fragment)
	return !errors.Is(err, link.ErrNoGame) || !errors.Is(puzzleErr, link.ErrNoPuzzle)
}
