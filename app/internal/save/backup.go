package save

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// MaxBackupBytes is the size of the largest backup that is read.
const MaxBackupBytes = 5 << 20

const (
	backupFormat  = "ninesquares-backup"
	backupVersion = 2
)

// A Backup is the sound content of a backup file.
type Backup struct{ store *Store }

type backupHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Backup returns everything that is saved, as the text of a file.
func (s *Store) Backup() []byte {
	s.Matches.check()
	s.Hunts.check()
	values := map[string]json.RawMessage{}
	for name, text := range s.snapshot() {
		values[name] = json.RawMessage(text)
	}
	return append(encode(struct {
		backupHeader
		Values map[string]json.RawMessage `json:"values"`
	}{backupHeader{backupFormat, backupVersion}, values}), '\n')
}

// portable reports whether a key goes into backups. The others concern only this browser.
func (s *Store) portable(name string) bool {
	return name != s.imported.name && !slices.Contains(version1Names, name) && !strings.Contains(name, ":")
}

// snapshot returns the sound content of every portable key by its name, with what is not yet saved.
func (s *Store) snapshot() Memory {
	texts := Memory{}
	for _, key := range s.storage.Keys(s.prefix) {
		if text, found, _ := s.storage.Get(key); found && json.Valid([]byte(text)) && utf8.ValidString(text) {
			texts[key[len(s.prefix):]] = text
		}
	}
	values := s.values()
	for _, games := range []*SavedGames{s.Matches, s.Hunts} {
		games.list()
		for _, value := range games.values {
			values = append(values, value)
		}
	}
	for _, value := range values {
		value.reload()
		switch {
		case value.state().newer:
		case value.empty():
			delete(texts, value.state().name)
		default:
			texts[value.state().name] = value.encode()
		}
	}
	for name := range texts {
		if !s.portable(name) {
			delete(texts, name)
		}
	}
	return texts
}

// ReadBackup returns the backup in a file. It refuses one that is damaged in any part.
func ReadBackup(file []byte) (Backup, error) {
	if len(file) > MaxBackupBytes {
		return Backup{}, words.Error{Key: "error.backup.large"}
	}
	texts, err := readTexts(file)
	if err != nil {
		return Backup{}, err
	}
	store := open(texts, "")
	store.Matches.check()
	store.Hunts.check()
	snapshot := store.snapshot()
	if damage := store.firstDamage; damage != nil {
		return Backup{}, words.Error{Key: "error.backup.partDamaged", Args: words.Args{"part": quote(damage.name), "cause": damage.cause}}
	}
	return Backup{open(snapshot, "")}, nil
}

// readTexts returns the keys that a backup stands for.
func readTexts(file []byte) (Memory, error) {
	text, err := toUTF8(file)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, words.Error{Key: "error.backup.empty"}
	}
	var header backupHeader
	var parts map[string]json.RawMessage
	malformed := json.Unmarshal(text, &parts)
	_ = json.Unmarshal(text, &header) // What it cannot read stays zero, and is refused below.
	switch {
	case malformed != nil && bytes.Contains(text, []byte(backupFormat)):
		return nil, words.Error{Key: "error.backup.cutShort"}
	case header.Format != backupFormat:
		return nil, words.Error{Key: "error.backup.foreign"}
	case header.Version < 1:
		return nil, words.Error{Key: "error.backup.noVersion"}
	case header.Version > backupVersion:
		return nil, words.Error{Key: "error.backup.newer"}
	case header.Version == 1:
		return version1Texts(parts)
	}
	var values map[string]json.RawMessage
	if json.Unmarshal(parts["values"], &values) != nil || values == nil {
		return nil, missingPart("values")
	}
	texts := Memory{}
	for name, value := range values {
		texts[name] = string(encode(value))
	}
	return texts, nil
}

func version1Texts(parts map[string]json.RawMessage) (Memory, error) {
	texts := Memory{}
	for _, name := range append([]string{"settings", "players"}, version1Names...) {
		data, found := parts[name]
		if !found {
			return nil, missingPart(name)
		}
		texts[name] = string(encode(envelope[json.RawMessage]{1, &data}))
	}
	return texts, nil
}

func missingPart(name string) error {
	return words.Error{Key: "error.backup.partMissing", Args: words.Args{"part": quote(name)}}
}
