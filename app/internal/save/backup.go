package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// MaxBackupBytes is the size of the largest backup that is read.
const MaxBackupBytes = 5 << 20

const backupFormat = "ninesquares-backup"

// A Backup is everything in a Store.
type Backup struct {
	Settings Settings     `json:"settings"`
	Players  Players      `json:"players"`
	Scores   Scores       `json:"scores"`
	Matches  Shelf[Match] `json:"tictactoe"`
	Hunts    Shelf[Hunt]  `json:"treasure"`
	Diary    Diary        `json:"daily"`
}

type backupHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Backup returns everything that is saved.
func (s *Store) Backup() Backup {
	b := Backup{s.Settings.Get(), s.Players.Get(), s.Scores.Get(), s.Matches.Get(), s.Hunts.Get(), s.Diary.Get()}
	b.Scores.Total, b.Scores.Recent = 0, nil // These concern only this browser's tabs.
	return b
}

// Restore replaces everything with a backup, but sets unfinished games aside, and keeps daily maps that it lacks.
func (s *Store) Restore(b Backup) {
	s.Settings.Update(func(settings *Settings) { *settings = b.Settings })
	s.Players.Update(func(players *Players) { *players = b.Players })
	s.Scores.Update(func(scores *Scores) {
		// With no fingerprints, a restored game counts when it is won again. The jump in
		// Total makes every earlier result too old for a tab to recount.
		b.Scores.Total, b.Scores.Recent = scores.Total+maxRecent, nil
		*scores = b.Scores
	})
	s.Matches.Update(func(shelf *Shelf[Match]) { shelf.replace(b.Matches) })
	s.Hunts.Update(func(shelf *Shelf[Hunt]) { shelf.replace(b.Hunts) })
	s.Diary.Update(func(diary *Diary) { *diary = diary.merged(b.Diary) })
}

// File returns the backup as the text of a file.
func (b Backup) File() []byte {
	return append(encode(struct {
		backupHeader
		Backup
	}{backupHeader{backupFormat, version}, b}), '\n')
}

// ReadBackup returns the backup in a file. It refuses one that is damaged in any part.
func ReadBackup(file []byte) (Backup, error) {
	if len(file) > MaxBackupBytes {
		return Backup{}, errors.New("it is larger than the limit of 5 MB")
	}
	parts, err := readParts(file)
	if err != nil {
		return Backup{}, err
	}
	var b Backup
	for _, err := range []error{
		readPart(parts, "settings", &b.Settings),
		readPart(parts, "players", &b.Players),
		readPart(parts, "scores", &b.Scores),
		readPart(parts, "tictactoe", &b.Matches),
		readPart(parts, "treasure", &b.Hunts),
		readPart(parts, "daily", &b.Diary),
	} {
		if err != nil {
			return Backup{}, err
		}
	}
	for date := range b.Diary.Days {
		if err := b.Diary.check(date); err != nil {
			return Backup{}, err
		}
	}
	return b, nil
}

func readParts(file []byte) (map[string]json.RawMessage, error) {
	text, err := toUTF8(file)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("it is empty")
	}
	var header backupHeader
	var parts map[string]json.RawMessage
	malformed := json.Unmarshal(text, &parts)
	_ = json.Unmarshal(text, &header) // What it cannot read stays zero, and is refused below.
	switch {
	case malformed != nil && bytes.Contains(text, []byte(backupFormat)):
		return nil, fmt.Errorf("it is damaged or cut short (%w)", malformed)
	case header.Format != backupFormat:
		return nil, errors.New("it is not a Nine Squares backup")
	case header.Version < 1:
		return nil, errors.New("its version is missing, or is not a whole number")
	case header.Version > version:
		return nil, errors.New("it comes from a newer version of Nine Squares; update this one first")
	}
	return parts, nil
}

func readPart[T mendable[T]](parts map[string]json.RawMessage, name string, value *T) (err error) {
	if parts[name] == nil {
		return fmt.Errorf("its %q part is missing", name)
	}
	if *value, err = decode[T](parts[name]); err != nil {
		return fmt.Errorf("its %q part is damaged: %w", name, err)
	}
	return nil
}
