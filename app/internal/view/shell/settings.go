package shell

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// settingsChanged follows the settings wherever they were changed: here, by a link, in another tab or by a backup.
func (s *shell) settingsChanged() {
	s.applyTheme()
	s.applyLanguage()
	s.modes.SettingsChanged()
}

func (s *shell) applyTheme() {
	if theme := s.store.Settings.Get().Theme.Known(); theme != s.theme {
		s.theme = theme
		browser.SetHook("theme", string(theme))
	}
}

// takeLanguage keeps the language that a link names, if it names one.
func (s *shell) takeLanguage(fragment string) error {
	wanted := link.ReadLanguage(fragment)
	if wanted == "" {
		return nil
	}
	tag := browser.NearestLanguage(wanted)
	if tag == "" {
		tags, _ := browser.Languages()
		return link.UnknownLanguage(wanted, tags)
	}
	s.store.Settings.Update(func(settings *store.Settings) { settings.Language = tag })
	s.settingsChanged()
	return nil
}

// applyLanguage changes to the chosen language once its words have come.
func (s *shell) applyLanguage() {
	wanted := s.store.Settings.Get().Language
	if wanted == s.language {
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
				s.attention.title = "" // The loader has set its own.
				s.remark.text, s.spoken = "", ""
			}
		})
	})
}
