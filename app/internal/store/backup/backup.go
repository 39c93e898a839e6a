// Package backup writes a store as one file, and merges such a file into a store. It knows nothing of screens.
package backup

import (
	"bytes"
	"encoding/json"

	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// MaxBytes is the size of the largest backup that is read. A full storage makes one of 5 MB, and indenting and UTF-16 can make that 60.
const MaxBytes = 100 << 20

const (
	backupFormat  = "ninesquares-backup"
	backupVersion = 3
)

// A Backup is the sound content of a backup file.
type Backup struct{ content *store.Store }

type backupHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Write returns everything that is saved, as the text of a file.
func Write(s *store.Store) []byte {
	s.Matches.Check()
	s.Hunts.Check()
	values := map[string]json.RawMessage{}
	for name, text := range s.Snapshot() {
		values[name] = json.RawMessage(text)
	}
	file := kv.JSON(struct {
		backupHeader
		Values map[string]json.RawMessage `json:"values"`
	}{backupHeader{backupFormat, backupVersion}, values})
	return append(file, '\n')
}

// Read returns the backup in a file. It refuses one that is damaged in any part.
func Read(text []byte) (Backup, error) {
	if len(text) > MaxBytes {
		return Backup{}, words.Error{Key: "error.backup.large"}
	}
	texts, err := readTexts(text)
	if err != nil {
		return Backup{}, err
	}
	content := migrate.OpenCopy(texts)
	content.Matches.Check()
	content.Hunts.Check()
	content.Tidy()
	snapshot := content.Snapshot()
	if damage := content.FirstDamage(); damage != nil {
		return Backup{}, words.Error{Key: "error.backup.partDamaged", Args: words.Args{"part": words.Quote(damage.Name), "cause": damage.Cause}}
	}
	return Backup{migrate.OpenCopy(snapshot)}, nil
}

// readTexts returns the keys that a backup stands for.
func readTexts(text []byte) (kv.Memory, error) {
	if bytes.ContainsRune(text, 0) {
		return nil, words.Error{Key: "error.backup.notText"}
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
		return migrate.Version1Backup(parts)
	}
	var values map[string]json.RawMessage
	if json.Unmarshal(parts["values"], &values) != nil || values == nil {
		return nil, migrate.MissingPart("values")
	}
	texts := kv.Memory{}
	for name, value := range values {
		texts[name] = string(kv.JSON(value))
	}
	return texts, nil
}
