package shell

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// takeLanguage keeps the language that a link names, if it names one.
func (s *shell) takeLanguage(fragment string) error {
	wanted := save.ReadLanguageLink(fragment)
	if wanted == "" {
		return nil
	}
	tag := browser.NearestLanguage(wanted)
	if tag == "" {
		tags, _ := browser.Languages()
		return save.UnknownLanguage(wanted, tags)
	}
	s.store.Settings.Update(func(settings *save.Settings) { settings.Language = tag })
	return nil
}

// applyLanguage follows the setting wherever it was changed, once that language's words have come.
func (s *shell) applyLanguage() {
	wanted := s.store.Settings.Get().Language
	if s.redraw == nil || wanted == s.language {
		return
	}
	s.language = wanted
	browser.ChangeLanguage(wanted, func(changed bool, err error) {
		// At once, as the loader already answers in the new language.
		if changed {
			words.Use(browser.NewLanguage())
		}
		s.dispatch(func() {
			s.languageFailed = err != nil
			if changed {
				browser.SetTitle(s.Page.Title())
				s.remark.text, s.spoken = "", ""
			}
		})
	})
}
