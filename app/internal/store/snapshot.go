package store

import (
	"encoding/json"
	"maps"
	"strings"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/store/kv"
)

// Snapshot returns the sound content of every value by its name, with what is not yet saved. It leaves out what concerns only this browser.
func (s *Store) Snapshot() kv.Memory {
	texts := kv.Memory{}
	for _, name := range s.Names("") {
		if text, found := s.Read(name); found && json.Valid([]byte(text)) && utf8.ValidString(text) {
			texts[name] = text
		}
	}
	values := s.values()
	for _, games := range s.bothGames() {
		games.recent.Sync("")
		games.packs.Sync("")
		for _, value := range games.recent.All() {
			values = append(values, value.Entry)
		}
		for _, value := range games.packs.All() {
			values = append(values, value.Entry)
		}
	}
	for _, value := range values {
		value.Reload()
		texts[value.Name()] = value.Text()
	}
	maps.DeleteFunc(texts, func(name, text string) bool {
		return text == "" || s.migration.Reads(name) || strings.Contains(name, ":")
	})
	return texts
}
